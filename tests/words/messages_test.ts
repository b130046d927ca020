import assert from "node:assert/strict";
import { IntlMessageFormat } from "intl-messageformat";
import { transform } from "esbuild";
import { describe, findings } from "../../src/build/words/check.ts";
import { compile } from "../../src/build/words/compile.ts";
import { languagesOf, readFolders } from "../../src/build/words/folders.ts";
import { sourcesIn } from "../../src/build/words/sources.ts";
import { chooseLanguage } from "../../src/words/languages.ts";
import { messages, reasons } from "../../src/words/messages.ts";
import { reader } from "../../src/words/reader.ts";
import { readerOf, speakingTo } from "../../src/words/reading.ts";
import { sentenceFor } from "../../src/words/why.ts";

const EN = {
  "play": "Play",
  "hello(name)": "Hello, {name}",
  "apples(count: number)": "{count, plural, =0 {No apples} one {# apple} other {# apples}}",
};
const RU = {
  "hello(name)": "Привет, {name}",
  "apples(count: number)":
    "{count, plural, one {# яблоко} few {# яблока} many {# яблок} other {# яблока}}",
};

Deno.test("every message is whole, in every language", () => {
  assert.deepEqual([...findings(readFolders())].map(describe), []);
});

Deno.test("a compiled message says what the server says", () => {
  const awkward = {
    "marks(text)": "`$'{'x'}' \\ \"{text}\" ${text}",
    "flag(on)": "{on, select, true {On} other {Off}}",
    "place(n: number)": "{n, selectordinal, one {#st} =11 {eleventh} two {#nd} other {#th}}",
  };
  for (const texts of [...readFolders().values(), { en: { ...EN, ...awkward }, ru: RU }]) {
    for (const [language, own] of Object.entries(texts)) {
      for (const [key, text] of Object.entries(own)) {
        const compiled = new Function(
          "v",
          `return ${compile(key, text, language, (n) => `v.${n}`)}`,
        );
        const library = new IntlMessageFormat(text, language);
        const words = ["$&`", ...text.match(/\w+(?= \{)/g) ?? []];
        for (const [at, number] of [0, 1, 2, 5, 11, 22, 1.5, -1, 12345].entries()) {
          const values = Object.fromEntries(
            [...key.matchAll(/[(,] ?(<?)(\w+)(: number)?/g)].map(([, tag, name, counts]) => [
              name,
              tag ? (inside) => `<${flat(inside)}>` : counts ? number : words[at % words.length],
            ]),
          );
          assert.equal(flat(compiled(values)), flat(library.format(values)), key);
        }
      }
    }
  }
  function flat(parts) {
    return [parts].flat(Infinity).join("");
  }
});

Deno.test("each reader gets their language through any wait, and English for a gap", async () => {
  const say = messages(EN);
  const because = reasons(EN);
  async function answer() {
    await new Promise((resolve) => setTimeout(resolve));
    return [reader().arcadeName, say.play(), say.apples({ count: 3 })];
  }
  const russian = readerOf("ru", [[{ ...EN }, RU]], "Клуб");
  assert.deepEqual(
    await Promise.all([speakingTo(russian, answer), speakingTo(readerOf("en", [], "Den"), answer)]),
    [["Клуб", "Play", "3 яблока"], ["Den", "Play", "3 apples"]],
  );
  assert.deepEqual(await answer(), ["Swerve", "Play", "3 apples"]);

  const why = speakingTo(russian, () => because.apples({ count: 5 }));
  assert.deepEqual(why, { reason: "apples", figures: { count: 5 }, detail: "5 apples" });
  assert.equal(speakingTo(russian, () => sentenceFor(say, why)), "5 яблок");
  assert.equal(sentenceFor(say, { reason: "constructor" }), undefined);
});

Deno.test({
  name: "a language is its files, and a script gets only the messages that it uses",
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const source = await Deno.makeTempDir();
  await Deno.mkdir(`${source}/words`);
  await Deno.writeTextFile(`${source}/words/en.json`, JSON.stringify({ ...EN, unused: "Never" }));
  await Deno.writeTextFile(`${source}/words/ru.json`, `\ufeff${JSON.stringify(RU)}\r\n`);
  await Deno.writeTextFile(
    `${source}/screen.ts`,
    `import { because, say as own } from "./words.ts";
    let calls = 0;
    const next = (): number => ++calls;
    export default [
      own.hello({ name: own.play() }),
      own.apples({ count: next() }),
      own.apples({ count: 21 as number }),
      [{ name: "Ида" }].map(own.hello)[0],
      because.apples({ count: calls }),
    ];`,
  );
  const folders = readFolders(source);
  const read = await sourcesIn("ru", folders)(`${source}/screen.ts`);
  await Deno.remove(source, { recursive: true });
  const { code } = await transform(read, { loader: "ts", format: "esm", treeShaking: true });
  assert.deepEqual(languagesOf(folders), ["en", "ru"]);
  assert.deepEqual((await import(`data:text/javascript,${encodeURIComponent(code)}`)).default, [
    "Привет, Play",
    "1 яблоко",
    "21 яблоко",
    "Привет, Ида",
    { reason: "apples", figures: { count: 1 } },
  ]);
  assert.doesNotMatch(code, /Never|Hello|No apples/);
});

Deno.test("the check finds gaps, leftovers, wrong parameters and missing forms", () => {
  const en = { ...EN, "side(side)": "{side, select, left {Left} other {Right}}", "bye": "Bye" };
  const ru = {
    "hello(name)": "Привет, {nome}",
    "apples(count: number)": "{count, plural, one {# яблоко} other {# яблока}}",
    "side(side)": "{side, select, other {Право}}",
    "bye": "Пока {",
    "gone": "Нет",
  };
  const found = [...findings(new Map([["words", { en, ru }]]))];
  const expected = [
    ["play", /missing/, false],
    ["hello(name)", /no parameter nome/, true],
    ["apples(count: number)", /plural form few, many/, false],
    ["side(side)", /side=left/, false],
    ["bye", /cannot be compiled/, true],
    ["gone", /no longer has/, false],
  ];
  assert.deepEqual(found.map(({ key }) => key), expected.map(([key]) => key));
  for (const [at, [, problem, breaks]] of expected.entries()) {
    assert.match(found[at].problem, problem);
    assert.equal(found[at].breaks, breaks);
  }
});

Deno.test("the first wish that the arcade can meet chooses, in any regional form", () => {
  for (
    const [wishes, chosen] of [
      [["pt-BR", "en"], "pt"],
      [["zh-Hans-CN"], "zh"],
      [[undefined, "ur", " PT_pt"], "pt"],
      [["en-GB", "pt"], "en"],
      [["*", "", "p"], undefined],
    ]
  ) assert.equal(chooseLanguage(wishes, ["en", "pt", "zh"]), chosen, `${wishes}`);
});
