/** Opens the course that an address means, or says what is wrong with the address. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ReplayError } from "../../engine/track.ts";
import * as addresses from "../../pages/addresses.ts";
import { Loading } from "../../pages/loading.tsx";
import { Missing } from "../../pages/missing.tsx";
import type { Challenge } from "../course/challenge.ts";
import type { Onward } from "../course/clear_sheet.tsx";
import { CoursePlayer } from "../course/course_player.tsx";
import { today } from "../data/clock.ts";
import { currentPlayer } from "../data/players.ts";
import { NothingToPlay } from "../game/loaded_mode.ts";
import { explain } from "../ui/explain.ts";
import { LoadFailed } from "../ui/load_failed.tsx";
import { useLayer, useTitle } from "../ui/navigation.ts";
import { CourseFront } from "./course_front.tsx";
import { stopAfter, stopsOf } from "./progress.ts";
import { say } from "./words.ts";

interface Props {
  /** Give the component another `key` with another address. */
  readonly find: () => Promise<Challenge>;
  /** Shows the course's picture and board before its first try. */
  readonly withFront?: boolean;
}

function onwardFrom(
  { loaded: { game, cartridge }, tour }: Challenge,
): { next?: Onward; exit: Onward } {
  if (!tour) return { exit: { address: addresses.home(), label: say.home() } };
  const exit = { address: addresses.tour(game.id), label: say.map() };
  const stop = stopAfter(stopsOf(currentPlayer().key, cartridge), tour);
  const next = stop && { address: addresses.tour(game.id, stop.number), label: say.next() };
  return { exit, next: next ?? exit };
}

export function ChallengeScreen({ find, withFront = false }: Props): JSX.Element {
  const [{ challenge, error }, setFound] = useState<{ challenge?: Challenge; error?: unknown }>({});
  const [playing, setPlaying] = useState(!withFront);
  function open(): void {
    find().then((challenge) => ({ challenge }), (error) => ({ error })).then(setFound);
  }
  useLayoutEffect(open, []);
  useLayer(withFront && playing, () => setPlaying(false));
  useTitle(challenge?.title);

  if (error instanceof ReplayError) {
    return <Missing title={say.badLink()} advice={explain(error.why)} />;
  }
  if (error instanceof NothingToPlay) {
    return <Missing title={say.badLink()} advice={error.message} />;
  }
  if (error) return <LoadFailed />;
  if (!challenge) return <Loading title={say.course()} />;
  if (!playing) return <CourseFront challenge={challenge} onPlay={() => setPlaying(true)} />;
  const { loaded, day } = challenge;
  return (
    <CoursePlayer
      key={`${loaded.id} ${day}`}
      challenge={challenge}
      {...onwardFrom(challenge)}
      // A challenge's day is fixed at its first move, so one that waits past midnight is stale.
      onWaiting={() => day && day !== today() && open()}
    />
  );
}
