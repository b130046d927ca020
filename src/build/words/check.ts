/** Finds what is wrong with the messages: gaps, leftovers, wrong parameters and missing forms. */

import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { join } from "node:path";
import { nameOf } from "../../words/messages.ts";
import { compile } from "./compile.ts";
import { type Folders, languagesOf } from "./folders.ts";

export interface Finding {
  readonly file: string;
  readonly key: string;
  readonly problem: string;
  /** The message cannot be shown at all, so the build stops. */
  readonly breaks: boolean;
}

/** Each parameter's kind, by its name: `text`, `number`, `node` or `tag`. */
function parametersOf(key: string): Map<string, string> {
  const list = /\((.*)\)$/.exec(key)?.[1].split(", ") ?? [];
  return new Map(list.map((parameter) => {
    const [name, kind = "text"] = parameter.split(": ");
    return name.startsWith("<") ? [name.slice(1, -1), "tag"] : [name, kind];
  }));
}

function* everyPart(parts: readonly MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const part of parts) {
    yield part;
    if ("children" in part) yield* everyPart(part.children);
    if (!("options" in part)) continue;
    for (const { value } of Object.values(part.options)) yield* everyPart(value);
  }
}

/** The forms that a message chooses between by a word, such as `medal=gold`. */
function casesOf(text: string): Set<string> {
  return new Set(
    [...everyPart(parse(text))].flatMap((part) =>
      part.type === TYPE.select ? Object.keys(part.options).map((is) => `${part.value}=${is}`) : []
    ),
  );
}

function* faultsIn(
  key: string,
  text: string,
  english: string,
  language: string,
): Generator<string> {
  const parameters = parametersOf(key);
  const unused = new Set(parameters.keys());
  for (const part of everyPart(parse(text))) {
    if (part.type === TYPE.literal || part.type === TYPE.pound) continue;
    const kind = parameters.get(part.value);
    const counts = part.type === TYPE.plural || part.type === TYPE.number;
    unused.delete(part.value);
    if (!kind) throw new Error(`The key has no parameter ${part.value}.`);
    if ((kind === "tag") !== (part.type === TYPE.tag)) {
      throw new Error(`${part.value} is a ${kind}.`);
    }
    if (counts && kind !== "number") yield `The key must say \`${part.value}: number\`.`;
    // English may leave out a form that its count never takes.
    if (part.type !== TYPE.plural || language === "en") continue;
    const forms = new Intl.PluralRules(language, { type: part.pluralType }).resolvedOptions();
    const lacking = forms.pluralCategories.filter((form) => !part.options[form]);
    if (lacking.length > 0) yield `${part.value} lacks the plural form ${lacking.join(", ")}.`;
  }
  for (const name of unused) yield `It leaves out ${name}.`;
  for (const form of casesOf(english).difference(casesOf(text))) yield `It lacks the case ${form}.`;
  compile(key, text, language, String);
}

function faultsOf(
  key: string,
  text: unknown,
  english: string,
  language: string,
): Pick<Finding, "problem" | "breaks">[] {
  if (typeof text !== "string") return [{ problem: "A message must be text.", breaks: true }];
  try {
    return [...faultsIn(key, text, english, language)].map((problem) => ({
      problem,
      breaks: false,
    }));
  } catch (error) {
    return [{ problem: `It cannot be compiled: ${(error as Error).message}`, breaks: true }];
  }
}

export function* findings(folders: Folders): Generator<Finding> {
  for (const [folder, texts] of folders) {
    const keys = Object.keys(texts.en);
    for (const language of languagesOf(folders)) {
      const file = join(folder, `${language}.json`);
      const own = texts[language] ?? {};
      for (const key of new Set([...keys, ...Object.keys(own)])) {
        const found = (problem: string): Finding => ({ file, key, problem, breaks: false });
        if (!keys.includes(key)) yield found("English no longer has this key.");
        else if (own[key] === undefined || own[key] === "") yield found("It is missing.");
        else {yield* faultsOf(key, own[key], texts.en[key], language).map((fault) => ({
            file,
            key,
            ...fault,
          })
          );}
        const first = keys.find((other) => nameOf(other) === nameOf(key));
        if (language === "en" && first !== key) yield found(`"${first}" has the same name.`);
      }
    }
  }
}

export function describe({ file, key, problem }: Finding): string {
  return `${file}, "${key}": ${problem}`;
}
