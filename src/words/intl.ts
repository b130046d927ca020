/** Numbers, dates and lists as the reader's language writes them. */

import { reader } from "./reader.ts";

/** `12,345`. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(reader().language, options);
}

const decimalMarks = new Map<string, string>();

/** `12.35`, or `12,35`. It is quick enough for a clock in every frame. */
export function formatHundredths(value: number): string {
  const { language } = reader();
  if (!decimalMarks.has(language)) {
    decimalMarks.set(language, formatNumber(0.5, { numberingSystem: "latn" })[1]);
  }
  return value.toFixed(2).replace(".", decimalMarks.get(language)!);
}

/** English dates have the day first, as in `3 May 2026`. */
export function formatDate(when: Date | number, options: Intl.DateTimeFormatOptions): string {
  const { language } = reader();
  return new Date(when).toLocaleString(language === "en" ? "en-GB" : language, options);
}

/** A UTC day, such as a challenge's, as `3 May 2026`. */
export function formatDay(when: string): string {
  return formatDate(new Date(when), { dateStyle: "medium", timeZone: "UTC" });
}

/** `a, b and c`. With `disjunction` it is `a, b or c`, and with `unit` it is `a, b, c`. */
export function formatList(
  items: readonly string[],
  type: Intl.ListFormatType = "conjunction",
): string {
  const { language } = reader();
  const british = language === "en" && type !== "unit";
  return new Intl.ListFormat(british ? "en-GB" : language, { type }).format(items);
}

/** For a browser: as the phone's own region writes it, if the phone is set to this language. */
export function formatLocalDate(when: Date | number, options: Intl.DateTimeFormatOptions): string {
  const { language } = reader();
  const regional = navigator.languages.find((tag) => tag.split("-")[0] === language);
  return new Date(when).toLocaleString(regional ?? language, options);
}

/** Which way the language is written. Not every browser can tell, so pages say it in `dir`. */
export function direction(): "ltr" | "rtl" {
  return new Intl.Locale(reader().language).getTextInfo().direction ?? "ltr";
}
