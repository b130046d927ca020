/** The arcade's colours, for fields, posters and previews. The stylesheet has the same names. */

export const palette = {
  night: "#14122b",
  field: "#1c1a3a",
  panel: "#26234d",
  line: "#3b3770",
  mist: "#b4b0dc",
  paper: "#fff8ec",
  sun: "#ffc93c",
  coral: "#ff6b6b",
  mint: "#4be3a0",
  sky: "#4db5ff",
  orchid: "#e879f9",
} as const;
