/**
 * Turns a folder's `en.json` into typed functions; see docs/languages.md. No browser is sent this
 * module: the build writes each message where it is used.
 */

import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import { reader, type Texts } from "./reader.ts";
import type { Why } from "./why.ts";

/** What one parameter of a key stands for: `name`, `count: number`, `icon: node` or `<b>`. */
type Parameter<Text> = Text extends `<${infer Tag}>`
  ? Record<Tag, (inside: ComponentChildren) => ComponentChildren>
  : Text extends `${infer Name}: number` ? Record<Name, number>
  : Text extends `${infer Name}: node` ? Record<Name, ComponentChildren>
  : Record<Text & string, string | number | boolean>;

type Values<List> = List extends `${infer First}, ${infer Rest}` ? Parameter<First> & Values<Rest>
  : Parameter<List>;

type Name<Key> = Key extends `${infer Start}(${string}` ? Start : Key;
type Arguments<Key> = Key extends `${string}(${infer List})` ? [values: Values<List>] : [];
type Result<Key> = Key extends `${string}${"<" | ": node"}${string}` ? ComponentChildren : string;

export type Messages<English> = {
  readonly [Key in keyof English as Name<Key>]: (...values: Arguments<Key>) => Result<Key>;
};

export type Reasons<English> = {
  readonly [Key in keyof English as Name<Key>]: (...figures: Arguments<Key>) => Required<Why>;
};

/** `modes`, for the key `modes(count: number)`. */
export function nameOf(key: string): string {
  return key.split("(")[0];
}

const formats = new Map<string, IntlMessageFormat>();

function format(text: string, language: string, values?: Why["figures"]): unknown {
  const id = `${language} ${text}`;
  if (!formats.has(id)) formats.set(id, new IntlMessageFormat(text, language));
  // The library would print nothing for `false`.
  const plain = Object.entries(values ?? {})
    .map(([name, value]) => [name, typeof value === "boolean" ? String(value) : value]);
  return formats.get(id)!.format(Object.fromEntries(plain));
}

/** A function for each message. It speaks the reader's language, or English where that has a gap. */
export function messages<English extends Texts>(english: English): Messages<English> {
  return Object.fromEntries(
    Object.keys(english).map((key) => [nameOf(key), (values?: Why["figures"]) => {
      const { language, translate } = reader();
      const translated = translate?.(english)?.[key];
      return translated ? format(translated, language, values) : format(english[key], "en", values);
    }]),
  ) as unknown as Messages<English>;
}

/** A function for each message that explains a refusal. It gives what the refusal is to carry. */
export function reasons<English extends Texts>(english: English): Reasons<English> {
  return Object.fromEntries(
    Object.keys(english).map((key) => [nameOf(key), (figures: Why["figures"] = {}) => ({
      reason: nameOf(key),
      figures,
      detail: format(english[key], "en", figures),
    })]),
  ) as unknown as Reasons<English>;
}
