/** The card with a player's medals in each mode, and the next one to earn. */

import type { JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import { goalText, medalFor, MEDALS, nextMedal } from "../../engine/medals.ts";
import { type GameMode, newestRevision, rankedModes, slug } from "../../engine/modes.ts";
import { say as common } from "../../engine/words.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { Medal } from "../../pages/medal.tsx";
import { tourMedals } from "../data/course_scores.ts";
import type { Player } from "../data/players.ts";
import { medalRun } from "../data/scores.ts";
import { say } from "./words.ts";

function ModeRow({ owner, gameMode }: { owner: string; gameMode: GameMode }): JSX.Element {
  const { game, mode } = gameMode;
  const revision = newestRevision(mode);
  const run = medalRun(owner, gameMode);
  const earned = medalFor(mode, revision, run);
  const next = nextMedal(mode, revision, run);
  const goal = next && mode.medals?.[revision][next];
  return (
    <li>
      <a href={addresses.play(slug(gameMode))}>
        <span class="who">
          {fullTitle(game, mode)}{" "}
          <small class="under">
            {next && goal !== undefined
              ? say.nextMedal({ medal: common.medal({ medal: next }), goal: goalText(mode, goal) })
              : say.everyMedalIsYours()}
          </small>
        </span>
        <span>
          {MEDALS.map((medal, index) => (
            <Medal key={medal} medal={medal} earned={!!earned && index <= MEDALS.indexOf(earned)} />
          ))}
        </span>
      </a>
    </li>
  );
}

export function MedalsCard({ player }: { player: Player }): JSX.Element {
  const modes = rankedModes(catalog).filter(({ mode }) => mode.medals?.[newestRevision(mode)]);
  return (
    <section class="card stack">
      <ul class="rows">
        <li>
          <a href={addresses.tour()}>
            <span class="who">{say.tour()}</span>
            {say.tourMedals({ count: tourMedals(player.key) })}
          </a>
        </li>
        {modes.map((gameMode) => (
          <ModeRow key={slug(gameMode)} owner={player.key} gameMode={gameMode} />
        ))}
      </ul>
    </section>
  );
}
