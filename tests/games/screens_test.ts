/** Whole runs of every mode, revision and course, through every part of their screens. */

import { courseSetup, dailyCourse } from "../../src/engine/course/courses.ts";
import { SKILL_NAMES } from "../../src/engine/human.ts";
import { newestRevision } from "../../src/engine/modes.ts";
import { decodeTrack, playTrack } from "../../src/engine/track.ts";
import { catalog } from "../../src/games/catalog.ts";
import { games } from "../../src/games/rules.ts";
import { masher, playThroughScreen } from "./screen_play.ts";

/** `SCREEN_RUNS=200` takes a long look. */
const RUNS = Number(Deno.env.get("SCREEN_RUNS") ?? 6);

for (const { about, load, loadCourses } of catalog) {
  const game = games.find((one) => one.about.id === about.id);

  for (const mode of about.modes) {
    Deno.test(`${about.id}/${mode.id} plays through its screen, in every revision`, async () => {
      const { revisions, screen, loadScenery } = (await load()).default;
      for (let revision = 1; revision <= newestRevision(mode); revision++) {
        for (let seed = 0; seed < RUNS; seed++) {
          const setup = {
            game: about.id,
            mode: mode.id,
            revision,
            seed,
            origin: { kind: "fresh" },
          };
          const seats = (source) => Array.from({ length: mode.players }, (_, seat) => source(seat));
          const skill = SKILL_NAMES[seed % 2];
          const humans = seats((seat) => game.human({ ...setup, seat, skill }));
          playThroughScreen(screen(mode.id), revisions, setup, humans);
          const mashers = seats((seat) =>
            masher(revisions[mode.id][revision - 1], 2 * seed + seat)
          );
          const inScenery = await loadScenery?.(mode.id, seed % 3) ?? screen(mode.id);
          playThroughScreen(inScenery, revisions, setup, mashers);
        }
      }
    });
  }

  if (!loadCourses) continue;
  Deno.test(`${about.id}'s Tour and a week of its challenges play through their screens`, async () => {
    const courses = (await loadCourses()).default;
    const week = [1, 2, 3, 4, 5, 6, 7].map((day) => dailyCourse(courses, `2027-03-0${day}`));
    for (const [at, { course, route }] of [...courses.tour, ...week].entries()) {
      const play = (source) =>
        playThroughScreen(
          courses.screen(course),
          { course: [courses.rules] },
          courseSetup(course),
          [source],
        );
      play(playTrack(decodeTrack(route)));
      for (let seed = 0; seed < RUNS / 6; seed++) play(masher(courses.rules, 1000 * seed + at));
    }
  });
}
