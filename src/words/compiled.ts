/** What the messages that the build has compiled call in a browser. */

import { reader } from "./reader.ts";

export { formatNumber as number } from "./intl.ts";

/** The form for this very number, or else for its category in the language, such as `few`. */
export function plural<Form>(
  count: number,
  forms: Readonly<Record<string, Form>>,
  type?: Intl.PluralRuleType,
  language: string = reader().language,
): Form {
  return forms[count] ?? forms[new Intl.PluralRules(language, { type }).select(count)] ??
    forms.other;
}

/** The form for this value, which may be a player's text. */
export function select<Form>(value: string, forms: Readonly<Record<string, Form>>): Form {
  return forms[Object.hasOwn(forms, value) ? value : "other"];
}
