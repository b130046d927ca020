export { default } from "./missing.tsx";
