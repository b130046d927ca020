/** What a room's screens know of a round's course: its game's cartridge, its picture and its ace. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { routeReplay } from "../../engine/course/courses.ts";
import { courseId } from "../../engine/course/id.ts";
import { readCourse } from "../../engine/course/kit.ts";
import { findMode } from "../../engine/modes.ts";
import { decodeReplay, type Replay } from "../../engine/replay.ts";
import { trackTicks } from "../../engine/track.ts";
import { catalog } from "../../games/catalog.ts";
import { Poster } from "../../pages/poster.tsx";
import type { CourseRecord } from "../../protocol/courses.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { call } from "../data/api.ts";
import { CoursePicture } from "../course/course_picture.tsx";
import { loadCourses } from "../game/courses.ts";
import type { RoundChoice } from "./wording.ts";

/** A run that clears a course in the time of its top medal. */
export interface Ace {
  readonly ticks: number;
  readonly replay?: Replay;
}

async function cartridgeOf(game: string): Promise<CourseCartridge | undefined> {
  const entry = catalog.find(({ about }) => about.id === game);
  return entry?.about.hasCourses ? await loadCourses(entry).catch(() => undefined) : undefined;
}

/** Nothing until it has come, and for a game that has no courses. */
export function useCourses(game: string): CourseCartridge | undefined {
  const [known, setKnown] = useState<{ game: string; cartridge?: CourseCartridge }>();
  useEffect(() => void cartridgeOf(game).then((cartridge) => setKnown({ game, cartridge })), [
    game,
  ]);
  return known?.game === game ? known.cartridge : undefined;
}

async function findAce({ game, tour, course }: RoundChoice): Promise<Ace | undefined> {
  if (tour) {
    const solved = (await cartridgeOf(game))?.tour[tour - 1];
    const replay = solved && routeReplay(solved);
    return replay && { ticks: trackTicks(replay.tracks[0]), replay };
  }
  const answer = course ? await call<CourseRecord>(`/courses/${courseId(course)}`) : undefined;
  if (!answer?.ok || !answer.value.ace) return undefined;
  const { ace, replay } = answer.value;
  return { ticks: ace, replay: replay ? decodeReplay(replay) : undefined };
}

/** Nothing until it is known, and for a course that nobody has published. The round never changes. */
export function useAce(round: RoundChoice): Ace | undefined {
  const [ace, setAce] = useState<Ace>();
  useEffect(() => void findAce(round).then(setAce), []);
  return ace;
}

/** The round's course, or else its game's poster. */
export function RoundPicture({ round }: { round: RoundChoice }): JSX.Element | null {
  const cartridge = useCourses(round.tour || round.course ? round.game : "");
  const course = useMemo(() => {
    if (cartridge && round.course) return readCourse(cartridge.kit, round.course);
    return cartridge?.tour[round.tour! - 1]?.course;
  }, [cartridge, round.course, round.tour]);
  if (cartridge && course) return <CoursePicture art={cartridge.art} course={course} />;
  const found = findMode(catalog, round);
  return found ? <Poster game={found.game} /> : null;
}
