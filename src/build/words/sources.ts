/** Reads a source file for the bundler, with each message written where it is used. */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { nameOf } from "../../words/messages.ts";
import type { Texts } from "../../words/reader.ts";
import { compile } from "./compile.ts";

const HELPERS = fileURLToPath(new URL("../../words/compiled.ts", import.meta.url));
const IMPORT = /^import \{([^}]*)\} from "(\.[^"]*)\.ts";$/gm;

function asFunction(key: string, text: string): string {
  const code = compile(key, text, { value: (name) => `v.${name}`, helper: (name) => `$w.${name}` });
  return `(v=>${code})`;
}

export async function readSource(path: string): Promise<string> {
  const original = await Deno.readTextFile(path);
  let source = original;
  for (const [line, names, specifier] of original.matchAll(IMPORT)) {
    const file = join(dirname(path), specifier, "en.json");
    if (!existsSync(file)) continue;
    const english: Texts = JSON.parse(await Deno.readTextFile(file));
    const keys = new Map(Object.keys(english).map((key) => [nameOf(key), key]));
    const tables = names.split(",").filter((name) => name.trim()).map((imported) => {
      const [kind, local = kind] = imported.trim().split(" as ");
      const code = (name: string): string =>
        kind === "because"
          ? `(figures=>({reason:"${name}",figures}))`
          : asFunction(keys.get(name)!, english[keys.get(name)!]);
      source = source.replace(
        new RegExp(String.raw`(?<![\w$]|[^.]\.)${local}\s*\.(\w+)`, "g"),
        (use, name: string) => keys.has(name) ? code(name) : use,
      );
      // The bundler drops this unless the file uses the messages as a whole.
      return `const ${local}={${[...keys.keys()].map((name) => `${name}:${code(name)}`)}};`;
    });
    source = source.replace(line, () => tables.join("") + line.replace(/.+/g, ""));
  }
  return source === original ? source : `import*as $w from ${JSON.stringify(HELPERS)};${source}`;
}
