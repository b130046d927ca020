/** What the API takes. The server checks requests with these schemas, and OpenAPI shows them. */

import * as v from "valibot";
import { isDay } from "../engine/daily.ts";
import { nameProblem, normalizeName } from "./name.ts";
import { PERIODS } from "./periods.ts";

const DEFAULT_PAGE_ROWS = 10;
const MAX_PAGE_ROWS = 100;

/** A player's or a group's name, normalised. */
export const Name = v.pipe(
  v.string("A name must be text."),
  v.description("1 to 20 graphemes and at most 256 bytes, visible, with no control characters."),
  v.transform(normalizeName),
  v.check((name) => !nameProblem(name), ({ input }) => nameProblem(input) ?? ""),
);

function wholeNumber(least: number, most: number, about: string) {
  const message = `It must be a whole number from ${least} to ${most}.`;
  return v.pipe(
    v.string(),
    v.description(about),
    v.regex(/^\d{1,10}$/, message),
    v.transform(Number),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

function text(about: string) {
  return v.pipe(v.string(), v.description(about), v.maxLength(200));
}

/** `POST /api/v1/runs`. The name is for a new player, and is ignored afterwards. */
export const RunRequest = v.object({
  name: v.nullish(Name),
  replay: v.string("The replay must be text."),
  age: v.optional(
    v.pipe(
      v.number("It must be a number of seconds."),
      v.description("How many seconds ago the run ended, if it has waited to be sent."),
    ),
  ),
});

export const CourseId = v.pipe(
  v.string("It must be text."),
  v.description("A course's id."),
  v.regex(/^[\da-f]{16}$/, "It must be a course's id: 16 hex digits."),
);

const Revision = v.optional(wholeNumber(1, 9999, "The rules' revision; the newest by default."));

/** `GET /api/v1/highscores/GAME/MODE`. */
export const HighscoresQuery = v.object({ revision: Revision });

/** `GET /api/v1/boards/GAME/MODE`. */
export const BoardQuery = v.object({
  period: v.optional(v.picklist(PERIODS), "all"),
  daily: v.optional(
    v.pipe(text("That UTC day's challenge."), v.check(isDay, "It must be a date, as 2027-01-31.")),
  ),
  seed: v.optional(wholeNumber(0, 0xffffffff, "Every run of this seed: a run and its races.")),
  course: v.optional(CourseId),
  revision: Revision,
  around: v.optional(text("A player to centre the page on. If they are not listed, it is empty.")),
  group: v.optional(text("A group's code: its members only, ranked among themselves.")),
  older: v.optional(
    v.pipe(
      v.picklist(["true", "false"], "It must be true or false."),
      v.description("With `group`: counts runs from before its `since` too."),
      v.transform((word) => word === "true"),
    ),
  ),
  limit: v.optional(wholeNumber(1, MAX_PAGE_ROWS, "Rows on a page."), String(DEFAULT_PAGE_ROWS)),
  cursor: v.optional(text("The `next` of the page before.")),
});

/** `PATCH /api/v1/me`. It makes the player if the secret is new. */
export const MeRequest = v.object({ name: v.optional(Name), listed: v.optional(v.boolean()) });

/** `POST /api/v1/transfers/claim`, with a new secret that becomes a second key to the player. */
export const ClaimRequest = v.object({ code: text("A transfer code or a recovery code.") });

/** `POST /api/v1/groups`. */
export const NewGroupRequest = v.object({ name: Name });

/** `PATCH /api/v1/groups/CODE`, for its maker. */
export const GroupRequest = v.object({
  name: v.optional(Name),
  /** True counts only runs from now on; false counts all again. */
  fromNow: v.optional(v.boolean()),
  /** Gives the group a new code. Only its maker and members can follow the old one to it. */
  newLink: v.optional(v.boolean()),
  /** True takes no new members. */
  closed: v.optional(v.boolean()),
  /** True shows the members under made-up names. */
  nicknames: v.optional(v.boolean()),
});

export type RunRequest = v.InferInput<typeof RunRequest>;
export type BoardQuery = v.InferOutput<typeof BoardQuery>;
export type MeRequest = v.InferInput<typeof MeRequest>;
export type GroupRequest = v.InferInput<typeof GroupRequest>;
