/** Reads source files for the bundler, with each message written out where it is used. */

import { type ObjectExpression, parseExpressionAt } from "acorn";
import type { Plugin } from "esbuild";
import { dirname, join } from "node:path";
import { nameOf } from "../../words/messages.ts";
import { compile } from "./compile.ts";
import type { Folders } from "./folders.ts";

export type ReadSource = (path: string) => Promise<string>;

const IMPORT = /^import \{([^}]*)\} from "(\.[^"]*)\.ts";$/gm;

/** Reading it again does no work. */
const PLAIN_VALUE = /^\(?[\w$.]+\)?$/;

/** A message's code, given that of its parameters. */
type Message = (value: (name: string) => string) => string;

/** A function's body finds the parameters here. */
const inObject = (name: string): string => `$values.${name}`;

/** The code for each parameter in `({ a, b: c })`, if that is plain JavaScript, and its end. */
function valuesAt(source: string, at: number): { values: Map<string, string>; end: number } | void {
  const after = (from: number, pattern: RegExp): number =>
    from + (pattern.exec(source.slice(from))?.[0].length ?? NaN);
  const values = new Map<string, string>();
  if (source.startsWith("()", at)) return { values, end: at + 2 };
  let object: ObjectExpression;
  try {
    if (source[at] !== "(") return;
    object = parseExpressionAt(source, at + 1, { ecmaVersion: "latest" }) as ObjectExpression;
  } catch {
    // It holds types or markup.
    return;
  }
  const end = after(object.end, /^\s*\)/);
  if (object.type !== "ObjectExpression" || !end) return;
  for (const property of object.properties) {
    if (property.type !== "Property" || property.key.type !== "Identifier") return;
    values.set(property.key.name, `(${source.slice(property.value.start, property.value.end)})`);
  }
  return { values, end };
}

/** A call's result with its values in place, unless one of them would be worked out twice. */
function inPlace(message: Message, values: ReadonlyMap<string, string>): string | undefined {
  const used: string[] = [];
  const code = message((name) => {
    used.push(values.get(name) ?? "undefined");
    return used.at(-1)!;
  });
  const costly = used.filter((value) => !PLAIN_VALUE.test(value));
  return new Set(costly).size === costly.length ? `(${code})` : undefined;
}

const linesIn = (text: string): number => text.split("\n").length;

/** Keeps the lines after it where they were, for source maps. */
function replace(source: string, start: number, end: number, code: string): string {
  const lost = Math.max(0, linesIn(source.slice(start, end)) - linesIn(code));
  return source.slice(0, start) + code.slice(0, -1) + "\n".repeat(lost) + code.slice(-1) +
    source.slice(end);
}

/** `tables` has each name that a file has imported from a folder of messages, with those. */
function writeOut(source: string, tables: ReadonlyMap<string, Map<string, Message>>): string {
  const names = [...tables.keys()].join("|");
  const uses = source.matchAll(new RegExp(String.raw`(?<![\w$]|[^.]\.)(${names})\s*\.(\w+)`, "g"));
  // From the end, so that a message inside another's parameters is written first.
  for (const { 0: use, 1: table, 2: name, index } of [...uses].reverse()) {
    const message = tables.get(table)!.get(name);
    if (!message) continue;
    const call = valuesAt(source, index + use.length);
    const result = call && inPlace(message, call.values);
    source = call && result
      ? replace(source, index, call.end, result)
      : replace(source, index, index + use.length, `($values=>${message(inObject)})`);
  }
  return source;
}

/** Reads files in this language, with English for any message that it lacks. */
export function sourcesIn(language: string, folders: Folders): ReadSource {
  function messageFor(kind: string, key: string, folder: string): Message {
    if (kind === "because") {
      return (value) => {
        const figures = [...key.matchAll(/[(,] ?(\w+)/g)].map(([, is]) => `${is}:${value(is)}`);
        return `({reason:"${nameOf(key)}"${figures.length ? `,figures:{${figures}}` : ""}})`;
      };
    }
    const texts = folders.get(folder)!;
    const spoken = texts[language]?.[key] ? language : "en";
    return (value) => {
      try {
        return compile(key, texts[spoken][key], spoken, value);
      } catch (error) {
        throw new Error(`${join(folder, spoken)}.json, "${key}": ${(error as Error).message}`);
      }
    };
  }

  async function read(path: string): Promise<string> {
    const tables = new Map<string, Map<string, Message>>();
    const text = await Deno.readTextFile(path);
    const source = text.replace(IMPORT, (line, names: string, specifier: string) => {
      const folder = join(dirname(path), specifier);
      const keys = Object.keys(folders.get(folder)?.en ?? {});
      if (!folders.has(folder)) return line;
      for (const imported of names.split(",").filter((name) => name.trim())) {
        const [kind, local = kind] = imported.trim().split(" as ");
        tables.set(local, new Map(keys.map((key) => [nameOf(key), messageFor(kind, key, folder)])));
      }
      return line.replace(/.+/g, "");
    });
    if (tables.size === 0) return source;
    // The bundler drops each of these, unless the file looks messages up by name.
    const whole = [...tables].map(([local, messages]) => {
      const entries = [...messages].map(([name, message]) =>
        `${name}:$values=>${message(inObject)}`
      );
      return `const ${local}={${entries}};`;
    });
    return whole.join("") + writeOut(source, tables);
  }

  const files = new Map<string, Promise<string>>();
  return (path) => files.get(path) ?? files.set(path, read(path)).get(path)!;
}

/** Lets esbuild read the sources in that way. */
export function compiledWords(read: ReadSource): Plugin {
  return {
    name: "compiled-words",
    setup(build): void {
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => ({
        contents: await read(path),
        loader: path.endsWith(".tsx") ? "tsx" : "ts",
      }));
    },
  };
}
