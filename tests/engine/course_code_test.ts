import assert from "node:assert/strict";
import { decodeCourse, encodeCourse, MAX_CODE_LENGTH } from "../../src/engine/course/code.ts";
import { courseId } from "../../src/engine/course/id.ts";
import { readCourse } from "../../src/engine/course/kit.ts";
import { courseMedal, nextCourseMedal } from "../../src/engine/course/medals.ts";
import { weekdayOf } from "../../src/engine/daily.ts";
import { decodeReplay, encodeReplay } from "../../src/engine/replay.ts";

const COURSE = { game: "snake", world: 1, rows: ["..>.o", "##..o"], options: [3] };
const CODE = "1hiNABFCBDdA8Bc-EHAdA-E4Bh";
const KIT = {
  pieces: [
    { id: "fruit", letters: "o", most: 2, role: "prize" },
    { id: "wall", letters: "#", most: 9 },
    { id: "start", letters: ">", most: 1, role: "start" },
  ],
  options: [{ id: "length", least: 2, most: 5 }],
  blanks: [COURSE],
};

function faultOf(code, game = "snake") {
  try {
    readCourse({ ...KIT, blanks: [{ ...COURSE, game }] }, code);
  } catch (error) {
    return error.fault;
  }
}

Deno.test("a course has one code and one id, for ever", () => {
  assert.equal(encodeCourse(COURSE), CODE);
  assert.deepEqual(decodeCourse("snake", CODE), COURSE);
  assert.equal(courseId(CODE), "054453f1a13723a0");
});

Deno.test("a code that is cut anywhere says so, and any changed character is noticed", () => {
  for (let at = 0; at < CODE.length; at++) {
    assert.equal(faultOf(CODE.slice(0, at)), "cut-short");
    assert.ok(faultOf(CODE.slice(0, at) + (CODE[at] === "Z" ? "Y" : "Z") + CODE.slice(at + 1)));
  }
});

Deno.test("a course that cannot be played is refused with its cause", () => {
  const changed = (change) => faultOf(encodeCourse({ ...COURSE, ...change }));
  assert.equal(faultOf(CODE), undefined);
  assert.equal(faultOf(CODE + "A"), "damaged");
  assert.equal(faultOf("2" + CODE.slice(1)), "newer");
  assert.equal(faultOf(CODE, "dodge-em"), "other-game");
  assert.equal(faultOf("1".repeat(MAX_CODE_LENGTH + 1)), "past-limit");
  assert.equal(changed({ rows: ["..>.o", "##.?o"] }), "newer");
  assert.equal(changed({ rows: ["..>oo", "##..o"] }), "past-limit");
  assert.equal(changed({ rows: [">o"] }), "past-limit");
  assert.equal(changed({ options: [6] }), "past-limit");
  assert.equal(changed({ rows: ["..>..", "##..."] }), "unplayable");
});

Deno.test("a course's replay is format 2, and carries its code and its origin", () => {
  const text = `2.snake.course.1.${CODE}.2027-01-31.GBmBS`;
  const replay = decodeReplay(text);
  assert.deepEqual([replay.course, replay.origin], [CODE, { kind: "daily", day: "2027-01-31" }]);
  assert.equal(encodeReplay(replay), text);
  assert.throws(() => decodeReplay("1.snake.course.1.7.fresh.G"), /damaged/);
  assert.throws(() => decodeReplay(`2.snake.single.1.${CODE}.fresh.G`), /damaged/);
  assert.throws(() => decodeReplay(text.slice(0, 30)), /cut short/);
});

Deno.test("silver is within 1.5 times the ace's time, and gold within 1.15", () => {
  const times = [1000, 1001, 1150, 1151, 1500, 1501];
  assert.deepEqual(times.map((ticks) => courseMedal(1000, ticks)), [
    "ace",
    "gold",
    "gold",
    "silver",
    "silver",
    "bronze",
  ]);
  assert.deepEqual([1000, 1151].map((ticks) => nextCourseMedal(1000, ticks)), [undefined, "gold"]);
});

Deno.test("the engine's weekdays agree with the calendar's", () => {
  for (let at = Date.UTC(2023, 0); at < Date.UTC(2102, 0); at += 5 * 86_400_000) {
    const date = new Date(at);
    assert.equal(weekdayOf(date.toISOString().slice(0, 10)), (date.getUTCDay() + 6) % 7);
  }
});
