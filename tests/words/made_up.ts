/**
 * Two made-up languages: English in Greek letters, and in Arabic ones from right to left. Words are
 * a third longer and each message stands between marks, so a Latin word on a screen is in no message.
 * Run by itself, this builds the client with them into `dist`.
 */

import { createLiteralElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { build } from "../../src/build/build.ts";
import { readFolders } from "../../src/build/words/folders.ts";

export const LONG = "el-XA";
export const MIRRORED = "ar-XB";

const ALPHABETS = {
  [LONG]: "αβςδεφγηιϊκλμνοπϋρστυώωχψζ",
  [MIRRORED]: "ابثدةفغهيجكلمنوحقرستعذشخىز",
};

/** English words as the made-up language spells them. */
export function respell(text, language = LONG) {
  return text.replace(/[a-z]+/gi, (word) => {
    const longer = word + word.toLowerCase().slice(0, Math.round(word.length / 3));
    return longer.replace(/./g, (letter) => {
      const other = ALPHABETS[language][letter.toLowerCase().charCodeAt(0) - 97];
      return letter < "a" ? other.toUpperCase() : other;
    });
  });
}

function translate(text, language) {
  function change(parts) {
    for (const part of parts) {
      if (part.type === TYPE.literal) part.value = respell(part.value, language);
      if (part.children) change(part.children);
      for (const { value } of Object.values(part.options ?? {})) change(value);
    }
    return parts;
  }
  return printAST([createLiteralElement("⟦"), ...change(parse(text)), createLiteralElement("⟧")]);
}

/** The source's messages, in English and in the made-up languages alone. */
export function madeUpFolders() {
  const inLanguage = (en, language) =>
    Object.fromEntries(Object.entries(en).map(([key, text]) => [key, translate(text, language)]));
  return new Map([...readFolders()].map(([folder, { en }]) => [
    folder,
    { en, [LONG]: inLanguage(en, LONG), [MIRRORED]: inLanguage(en, MIRRORED) },
  ]));
}

if (import.meta.main) await build("dist", madeUpFolders());
