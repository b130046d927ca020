import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { nameProblem, normalizeName } from "../../../src/protocol/name.ts";
import {
  MAX_FILE_BYTES,
  readHighscores,
  writeHighscores,
} from "../../../src/server/highscores/reader.ts";

/** The rows as `name=score` words, or the refusal as `line: reason`. */
function read(file) {
  const reading = readHighscores(typeof file === "string" ? Buffer.from(file) : file);
  if (reading.refused) return `${reading.refused.line}: ${reading.refused.reason}`;
  return reading.rows.map(({ name, score }) => `${name ?? ""}=${score}`).join(" | ");
}

function reads(sentence, expected, files) {
  Deno.test(sentence, () => {
    const wrong = files.map((file) => [file, read(file)]).filter(([, got]) => got !== expected);
    assert.deepEqual(wrong, []);
  });
}

function refuses(sentence, cases) {
  Deno.test(sentence, () => {
    const wrong = cases.map(([file, reason]) => [file, reason, read(file)])
      .filter(([, reason, got]) => !reason.test(got));
    assert.deepEqual(wrong, []);
  });
}

const TWO = "Ida=520 | Jo Lee=75";

reads(
  "a name and a score may be parted by spaces, tabs or punctuation, in either order",
  TWO,
  [
    " |    |\t|\t\t| \t|,|, | , |;|:|: | : |=| = | - |-| – |—| -> | => |.....| ... |/| / |#|*|：|^| ^ |+|!|%",
  ].flatMap((marks) => [...marks.split("|"), "|", " | "]).flatMap((mark) => [
    `Ida${mark}520\nJo Lee${mark}75\n`,
    `520${mark}Ida\n75${mark}Jo Lee`,
  ]),
);

reads("rows may come in any order, with any line ends and empty rows", TWO, [
  "Jo Lee 75\r\nIda 520\r\n",
  "\r\r  Ida 520  \r \t\rJo Lee 75\r\x1a",
  "Ida,520,,\n,,,\nJo Lee,75,,\n\0\0\0",
  "Ida\t520\t\nJo Lee\t75 \n",
]);

reads("rows that score zero are dropped", TWO, [
  "Ida 520\nJo Lee 75\nNobody 0\n--- 0\n0",
  "Ida\n520\nJo Lee\n75\n---\n0\nEmpty\n0",
  "Ida:0520\nJo Lee:0075\nAAA:0000",
]);

reads("names and scores may stand on alternate lines", TWO, [
  "Ida\n520\nJo Lee\n75",
  "520\nIda\n\n75\nJo Lee\n",
  "High scores\n520\nIda\n75\nJo Lee",
  "Ida:\n520\nJo Lee:\n75",
  "1. Ida\n520\n2. Jo Lee\n75",
  "Name: Ida\nScore: 520\nLevel: 3\n\nName: Jo Lee\nScore: 75\nLevel: 1",
]);

reads("ranks are not taken for scores or names", TWO, [
  "1. Ida 520\n2. Jo Lee 75",
  "1.Ida 520\n2.Jo Lee 75",
  "1 Ida 520\n2 Jo Lee 75",
  "2,Jo Lee,75\n1,Ida,520",
  "#1 - Ida - 520\n#2 - Jo Lee - 75",
  "1st: Ida (520)\n2nd: Jo Lee (75)",
  "01) 520 Ida\n02) 75 Jo Lee",
  "1\tIda\t520\n2\tJo Lee\t75",
  "1. Ida\t520\n2. Jo Lee\t75",
  "- Ida: 520\n- Jo Lee: 75",
]);

reads("scores may stand alone", "=520 | =75 | =9", [
  "75\n520\n9",
  "1. 520\n2. 75\n3. 9",
  "1\t520\n2\t75\n3\t9",
  "1: 520\n2: 75\n3: 9",
  "Score\n520\n75\n9",
  "Score: 520\nScore: 75\nScore: 9",
  "You scored 520 points\nYou scored 75 points\nYou scored 9 points",
  "520 75 9",
  "520,75,9,0,0,",
  "[520, 75, 9]",
  "520.0\n75.0\n9.0",
  "2031-02-03\t520\n2031-02-04\t75\n2031-02-05\t9",
]);

reads("titles, comments, rules and a count of rows are passed over", TWO, [
  "=== TOP 10 ===\n\nIda 520\nJo Lee 75\n----------",
  "Dodge 'Em high scores 2031\nIda 520\nJo Lee 75\nSaved on 2031-02-03 10:15",
  "```\nIda ５２０\nJo Lee 75\n```",
  "Ida\t520\nJo Lee\t75\nTotal\t595",
  "Our family\nIda 520\nJo Lee 75",
  "# Ours so far\nIda 520\n// Old 900\nJo Lee 75",
  "2\nIda 520\nJo Lee 75",
  "Wer;Wieviel\nIda;520\nJo Lee;75",
]);

reads("a header says which column is which", TWO, [
  "Name Score\nIda 520\nJo Lee 75",
  "name,level,score\nIda,4,520\nJo Lee,1,75",
  "Club night\n\nPunkte;Zeit;Spieler\n520;61,5;Ida\n75;900;Jo Lee",
  "#\tPlayer name\tHigh score\tCar\n1\tIda\t520\tred\n2\tJo Lee\t75\t",
  "Rank Name Score Level\n1 Ida 520 4\n2 Jo Lee 75 1",
  "RANK  NAME    SCORE  DATE\n----  ----\n1.    Ida     520    3 Feb 2031\n2.    Jo Lee  75     4 Feb 2031",
  "| Name | Score |\n|---|--:|\n| Ida | 520 |\n| Jo Lee | 75 |",
  'sep=;\n"Name";"Score"\n"Ida";"520"\n"Jo Lee";"75"\n"Total";"595"',
  "# name, score, level\nIda, 520, 4\nJo Lee, 75, 1",
  "Name:Score\nIda:520\nJo Lee:75",
]);

reads("labels, units and dates are not taken for names or scores", TWO, [
  "Name: Ida, Score: 520\nName: Jo Lee, Score: 75",
  "Player: Ida Score: 520 Level: 4\nPlayer: Jo Lee Score: 75 Level: 1",
  "Ida scored 520 points\nJo Lee scored 75 points",
  "Ida - 520 pts\nJo Lee - 75pts",
  "520 points - Ida\n75 points - Jo Lee",
  "Ida: 520 (level 4)\nJo Lee: 75 (level 1)",
  "Ida,520,2031-02-03T10:15:00Z\nJo Lee,75,03/02/2031",
  "[2031-02-03 10:15] Ida 520\n[2031-02-03 10:19] Jo Lee 75",
  "Ida:\t520\nJo Lee:\t75",
]);

reads("a program's own notation is read", TWO, [
  '"Ida","520"\n"Jo Lee","75"',
  '"Ida"\t"520"\n"Jo Lee"\t"75"',
  "('Ida', 520)\n('Jo Lee', 75)",
  "[('Ida', 520), ('Jo Lee', 75)]",
  '{"\\u0049da": 520, "Jo Lee": 75}',
  '[{"name":"Ida","score":520},{"name":"Jo Lee","score":75}]',
  JSON.stringify([{ name: "Ida", score: 520 }, { name: "Jo Lee", score: 75 }], null, 2),
  '{"version": 2, "scores": [["Ida", 520], ["Jo Lee", 75]]}',
  '{"name":"Ida","score":520}\r\n{"name":"Jo Lee","score":75}\r\n',
]);

reads("thousands may be grouped", "Ida=1520 | Jo=750 | Al=90", [
  ..."1,520|1.520|1'520|1 520|1\u00a0520|1\u202f520|1,520.00".split("|").flatMap((score) => [
    `Ida ${score}\nJo 750\nAl 90`,
    `1. Ida...${score}\n2. Jo...750\n3. Al...90`,
    `Ida;${score}\nJo;750\nAl;90`,
    `${score} Ida\n750 Jo\n90 Al`,
    `Ida,"${score}"\nJo,750\nAl,90`,
  ]),
]);

reads("a name may hold digits", "R2D2=520 | Agent 47=300 | Player 2=75", [
  "R2D2 520\nAgent 47 300\nPlayer 2 75",
  "Rank Score Name\n1. 520 R2D2\n2. 300 Agent 47\n3. 75 Player 2",
  "R2D2,520\nAgent 47,300\nPlayer 2,75",
  "Agent 47: 300\nR2D2: 520\nPlayer 2: 75",
  "R2D2^520\nAgent 47^300\nPlayer 2^75",
  "520 R2D2\n300 Agent 47\n75 Player 2",
  "R2D2\n520\nAgent 47\n300\nPlayer 2\n75",
]);

reads("a name may hold punctuation", `Lee, Jo=520 | O'Hara-Ng Jr.=300 | [TV] "Ace"=75`, [
  `Lee, Jo: 520\nO'Hara-Ng Jr.: 300\n[TV] "Ace": 75`,
  `Lee, Jo 520\nO'Hara-Ng Jr. 300\n[TV] "Ace" 75`,
  `"Lee, Jo",520\nO'Hara-Ng Jr.,300\n"[TV] ""Ace""",75`,
]);

reads("a row added in another style than the rest is read", "Ida=520 | Al=300 | Jo Lee=75", [
  "Ida\t520\nJo Lee\t75\nAl 300",
  "300, Al\nIda\t520\nJo Lee\t75",
  "1. Ida 520\nAl: 300\n2. Jo Lee 75",
  "Name,Score,Level\nIda,520,4\nJo Lee,75,1\nAl 300",
  "Ida\n520\nJo Lee\n75\nAl 300",
]);

reads("a lone row may have a rank", "Ida=520", ["1,Ida,520", "1. Ida 520", "#1 - Ida - 520"]);

reads("thousands are not taken for ranks", "=2138 | =1514 | =974", ["2,138\n1,514\n974"]);

reads("a name may be a month", "May=2010 | Jo=75", ["1 May 2010\n2 Jo 75"]);

reads("a name may be a number, where the other rows show its side", "Ida=520 | 123=300 | Jo=75", [
  "Ida,520\n123,300\nJo,75",
  "Ida 520\n123 300\nJo 75",
  "Jo:75\n123:300\nIda:520",
]);

reads("a name may be a word of a title", "Top=520 | Player=75", ["Top 520\nPlayer 75"]);

const ACCENTED = "Zoë 520\r\nRené 75\r\n";
reads("the encodings of common editors are read", "Zoë=520 | René=75", [
  `\ufeff${ACCENTED}`,
  ACCENTED.normalize("NFD"),
  Buffer.from(`\ufeff${ACCENTED}`, "utf16le"),
  Buffer.from(`\ufeff${ACCENTED}`, "utf16le").swap16(),
]);

reads("JSON's escapes are read", "Zoë=520 | 👩\u200d🚀=75", [
  String.raw`[["Zo\u00eb", 520], ["\ud83d\udc69\u200d\ud83d\ude80", 75]]`,
  `{"Zo\\u00eb": 520, "👩\u200d🚀": 75}`,
]);

reads("a file with no rows is an empty list", "", ["", "\ufeff\n", "Name,Score\n", "High scores"]);

refuses("a row in which the score could be either of two numbers is refused", [
  ["Ida,520,4\nJo,75,1", /^1: .*header/],
  ["Ida 520 4\nJo 75 1", /^1: .*header/],
  ["Ida 4 520\nJo 1 75", /^1: .*header/],
  ["Ida 520, 4\nJo 75, 1", /^1: .*header/],
  ["Ida 520\nJo 300\nAl 200 3", /^3: More than one number/],
  ["Jo 300\nIda 1 520\nAl 900\nBo 20", /^2: More than one number/],
  ["520\t4\n75\t1", /^1: .*header/],
  ["520\nAgent 47", /^2: This may be a name/],
  ["Agent 47,300", /^1: More than one number/],
  ["Agent 47,300\nUnit 9,250", /^1: More than one number/],
  ["Ida 400 Easy\nJo 250 Hard", /^1: .*header/],
  ["Ida 520\nJo 250 Hard", /^2: .*header/],
  ["Jo Lee\tabout 520\nIda\t75", /^1: .*header/],
  ["Ida,about 520\nJo,75", /^1: .*header/],
  ["Name,Score\nIda,about 520\nJo,75", /^2: .*columns/],
  ["520,400", /^1: /],
  ["1,520\n2,400", /^1: .*rank/],
  ["1\n520\n2\n400", /^1: .*rank/],
  ["2\n520\n400", /^1: .*number of scores/],
  ["Name,Score,Best score\nIda,5,9", /^1: More than one column/],
  ["Name,Score,Level\nIda,,4", /^2: .*columns/],
  ["Name,Score\nIda,1,520", /^2: /],
]);

refuses("a number that is not a whole count of points is refused", [
  ["Ida 520\nJo 41.5", /^2: .*whole/],
  ["Ida 9.125\nJo 12.480", /^1: .*thousands/],
  ["Ida,520\nJo,-1", /^2: .*negative/],
  ["3435973836\n520", /^1: .*too large/],
  ["Ida 1:05\nJo 2:10", /^1: .*no score/],
  ["Name,Moves\nIda,12", /^1: No column/],
  ["Best times\nIda 12", /^1: .*not of points/],
  ["1. Ida\n2. Jo", /^2: .*no score/],
  ["Ida 1.5e+06\nJo 2.25e+06", /^1: 1.5e\+06 may be rounded/],
  ["Ida,2e-3", /^1: 2e-3 may be rounded/],
  ['[{"name": "Ida", "score": 4.5}]', /^1: .*whole/],
  ['[{"name": "Ida", "time": 45}]', /^1: .*"score"/],
  ['[{"name": "Ida", "score": 45}', /^1: .*JSON/],
]);

refuses("a line is never skipped if it may hold a score", [
  ["Jo Lee\t\nIda\t75", /^1: .*no score/],
  ["Jo Lee,\nIda,75", /^1: .*no score/],
  ["Ida,n/a\nJo,75", /^1: .*no score/],
  ['"Ida\nLee",520', /^1: .*no score/],
  [`Ida${".".repeat(200)}x\nJo 75\nAl`, /^3: .*no score/],
  ["Ida520\nJo 75", /^1: .*no score/],
  ["Ida 520\nJo five\nAl 3", /^2: .*no score/],
  ["Ida\n520\nJo\nAl\n75", /^3: .*no score/],
  ["Ida\n520\n75", /^3: .*whose/],
  ["Ours\n520\nIda\n75\nJo", /^5: .*no score/],
  ["Ida 520\nTime 75", /^2: .*no score/],
  ["the game ended with a total of 520", /^1: .*sentence/],
]);

refuses("a file that is not text in a known encoding is refused", [
  [Buffer.from([0xc8, 0xe2, 0xe0, 0xed, 0x20, 0x35]), /^1: .*Save it as UTF-8/],
  [Buffer.from([0x5a, 0x6f, 0x89, 0x20, 0x35]), /^1: .*Save it as UTF-8/],
  [Buffer.from([0xff, 0xfe, 0x35]), /^1: .*Save it as UTF-8/],
  [
    Buffer.concat([Buffer.from("Zoë 520\n"), Buffer.from("René 75", "latin1")]),
    /^2: .*Save it as UTF-8/,
  ],
  [Buffer.from(ACCENTED, "utf16le"), /^1: .*Save it as UTF-8/],
  [Buffer.from([8, 2, 0, 0, 75, 0, 0, 0]), /^1: .*not plain text/],
  [Buffer.alloc(64), /^1: .*not plain text/],
]);

refuses("a file past the limits is refused", [
  ["1".repeat(MAX_FILE_BYTES + 1), /^1: .*64 KiB/],
  [`5\n${"x".repeat(1001)}`, /^2: .*1000 characters/],
  [`${"x".repeat(257)}\t5`, /^1: .*256 bytes/],
]);

Deno.test("the file is written as name, tab, score", () => {
  const rows = [["123", 90], [null, 80], ['a, "5"', 70], ["Score", 60]];
  assert.equal(
    writeHighscores(rows.map(([name, score]) => ({ name, score }))),
    '123\t90\n\t80\na, "5"\t70\nScore\t60\n',
  );
});

Deno.test("whatever is written reads back exactly", async () => {
  const piece = fc.constantFrom(
    ..."1 2 3 123 1. #1 # // Score Name Total Top 10 time 1:05 2031-02-03 é 李 نور 🙂".split(" "),
    ...` "',;:=|-.()\\\ufeff\u200f`,
  );
  const name = fc.oneof(
    fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join("")),
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.nat(4).map(String),
  ).map(normalizeName).filter((name) => !nameProblem(name));
  const score = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 99_999_999 }));
  const row = fc.record({ name: fc.option(name), score }, { noNullPrototype: true });
  const list = fc.oneof(fc.array(row, { maxLength: 3 }), fc.array(row, { maxLength: 10 }));
  await fc.assert(
    fc.property(list, (rows) => {
      rows.sort((a, b) => b.score - a.score);
      assert.deepEqual(readHighscores(Buffer.from(writeHighscores(rows))), { rows });
    }),
    { seed: 1, numRuns: 3000 },
  );
});

Deno.test("a first line that could be a title or a score is refused, and not misread", () => {
  for (
    const file of [
      "Class 4\nName,Score\nIda,520\nTom,300",
      "Year 6\nIda 520\nTom 300",
      "Oak House 6\n=======\nIda,520\nTom,300",
      "Lab 12\n\nIda: 520\nTom: 300",
    ]
  ) assert.match(read(file), /^1: The line may be a title/, file);
});

reads(
  "a row after a gap, or a year in a footer, is no cause for doubt",
  "Ida=520 | Tom=300 | Jo=9",
  [
    "Ida 520\n\nTom 300\nJo 9",
    "Ida 520\nTom,300\nJo,9",
    "Ida 520\n\nTom\t300\nJo\t9",
    "Ida 520\nTom 300\nJo 9\nUpdated 2026",
    "Ida,520\nTom,300\nJo,9\nLast updated: 2026",
  ],
);
