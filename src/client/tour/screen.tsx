/** The screens of the Tour's map and of every address that opens a course. They load as one. */

import type { JSX } from "preact";
import { addStyles } from "../ui/add_styles.ts";
import type { ScreenProps } from "../ui/navigation.ts";
import { ChallengeScreen } from "./challenge_screen.tsx";
import { findDaily, findInReplay, findInTour, findOnServer } from "./find_challenge.ts";
import { TourMap } from "./tour_map.tsx";
import styles from "./tour.css" with { type: "text" };

addStyles(styles);

/** `/tour`, `/tour/GAME` and `/tour/GAME/N`. */
export function tour({ parts: [game, number] }: ScreenProps): JSX.Element {
  return number
    ? <ChallengeScreen find={() => findInTour(game, number)} />
    : <TourMap game={game} />;
}

/** `/course/ID`, which skips its front with `?play`, and `/course#REPLAY`. */
export function course({ parts: [id], url }: ScreenProps): JSX.Element {
  const race = url.searchParams.get("race");
  return id
    ? (
      <ChallengeScreen
        key={race}
        find={() => findOnServer(id, race)}
        withFront={!url.searchParams.has("play")}
      />
    )
    : <ChallengeScreen key={url.hash} find={() => findInReplay(url.hash.slice(1))} />;
}

/** `/play/GAME/course?daily`, and `?daily=DAY`. */
export function challenge({ parts: [game], url }: ScreenProps): JSX.Element {
  const day = url.searchParams.get("daily");
  return <ChallengeScreen key={day} find={() => findDaily(game, day)} />;
}
