/** Compiles one ICU message into a JavaScript expression, which needs nothing but `Intl`. */

import {
  type MessageFormatElement,
  parse,
  type PluralElement,
  type SelectElement,
  TYPE,
} from "@formatjs/icu-messageformat-parser";

const quote = JSON.stringify;

/** Whether a key's message is markup, and so an array of children instead of a string. */
function isMarkup(key: string): boolean {
  return /<|: node/.test(key);
}

/** `value` gives the code for a parameter, each time that one is used. */
export function compile(
  key: string,
  text: string,
  language: string,
  value: (name: string) => string,
): string {
  const number = (name: string): string => `${value(name)}.toLocaleString(${quote(language)})`;

  function test(part: PluralElement | SelectElement, form: string): string {
    const given = value(part.value);
    if (part.type === TYPE.select) {
      return /^(true|false)$/.test(form) ? `""+${given}=="${form}"` : `${given}==${quote(form)}`;
    }
    if (form.startsWith("=")) return `${given}=${form}`;
    const ordinal = part.pluralType === "ordinal";
    // Most games' counts need no more than this, and a slow phone is spared loading the rules.
    if (language === "en" && form === "one" && !ordinal) return `Math.abs(${given})==1`;
    const options = ordinal ? ',{type:"ordinal"}' : "";
    return `new Intl.PluralRules(${quote(language)}${options}).select(${given})==${quote(form)}`;
  }

  /** An exact number goes before any category. */
  function choice(part: PluralElement | SelectElement, counted?: string): string {
    const { other, ...forms } = part.options;
    const tests = Object.entries(forms)
      .sort(([a], [b]) => Number(b.startsWith("=")) - Number(a.startsWith("=")))
      .map(([form, option]) => `${test(part, form)}?${sequence(option.value, counted)}:`);
    return `(${tests.join("")}${sequence(other.value, counted)})`;
  }

  /** `counted` names the parameter that `#` stands for. */
  function element(part: MessageFormatElement, counted?: string): string {
    if (part.type === TYPE.literal) return quote(part.value);
    if (part.type === TYPE.argument) return value(part.value);
    if (part.type === TYPE.pound) return number(counted!);
    if (part.type === TYPE.number && !part.style) return number(part.value);
    if (part.type === TYPE.tag) return `${value(part.value)}(${sequence(part.children, counted)})`;
    if (part.type === TYPE.select) return choice(part, counted);
    if (part.type === TYPE.plural && !part.offset) return choice(part, part.value);
    throw new Error("Dates, offsets and styled numbers are passed in, ready written.");
  }

  function sequence(parts: MessageFormatElement[], counted?: string): string {
    if (parts.length === 1 && parts[0].type !== TYPE.argument) return element(parts[0], counted);
    if (isMarkup(key)) return `[${parts.map((part) => element(part, counted))}]`;
    const pieces = parts.map((part) =>
      part.type === TYPE.literal
        ? quote(part.value).slice(1, -1).replace(/[`$]/g, "\\$&")
        : `\${${element(part, counted)}}`
    );
    return `\`${pieces.join("")}\``;
  }

  return sequence(parse(text));
}
