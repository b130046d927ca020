/** Compiles one ICU message into a JavaScript expression. */

import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** The code for each of a message's parameters, and for the functions of src/words/compiled.ts. */
export interface Scope {
  value(name: string): string;
  helper(name: "number" | "plural" | "select"): string;
}

/** Whether a key's message is markup, and so an array of children instead of a string. */
export function isMarkup(key: string): boolean {
  return /<|: node/.test(key);
}

/** `language` is given for a message that is not in the page's own. */
export function compile(key: string, text: string, scope: Scope, language?: string): string {
  function forms(options: Record<string, { value: MessageFormatElement[] }>, n?: string): string {
    const entries = Object.entries(options)
      .map(([name, { value }]) => `${JSON.stringify(name.replace("=", ""))}:${sequence(value, n)}`);
    return `{${entries}}`;
  }

  /** `count` is what `#` stands for. */
  function element(part: MessageFormatElement, count?: string): string {
    switch (part.type) {
      case TYPE.literal:
        return JSON.stringify(part.value);
      case TYPE.argument:
        return scope.value(part.value);
      case TYPE.pound:
        return `${scope.helper("number")}(${count})`;
      case TYPE.tag:
        return `(${scope.value(part.value)})(${sequence(part.children, count)})`;
      case TYPE.select:
        return `${scope.helper("select")}(${scope.value(part.value)},${
          forms(part.options, count)
        })`;
      case TYPE.plural: {
        if (part.offset) break;
        const n = scope.value(part.value);
        const rest = language
          ? [part.pluralType, language]
          : part.pluralType === "ordinal"
          ? ["ordinal"]
          : [];
        const all = [n, forms(part.options, n), ...rest.map((word) => JSON.stringify(word))];
        return `${scope.helper("plural")}(${all})`;
      }
      case TYPE.number:
        if (!part.style) return `${scope.helper("number")}(${scope.value(part.value)})`;
    }
    throw new Error("Pass dates, offsets and styled numbers in as parameters, ready written.");
  }

  function sequence(parts: MessageFormatElement[], count?: string): string {
    if (parts.length === 1 && parts[0].type !== TYPE.argument) return element(parts[0], count);
    if (isMarkup(key)) return `[${parts.map((part) => element(part, count))}]`;
    const pieces = parts.map((part) =>
      part.type === TYPE.literal
        ? JSON.stringify(part.value).slice(1, -1).replaceAll('\\"', '"').replace(
          /`|\$(?=\{)/g,
          "\\$&",
        )
        : `\${${element(part, count)}}`
    );
    return `\`${pieces.join("")}\``;
  }

  return sequence(parse(text));
}
