/** A board's rows. Each is a link to its run. */

import type { ComponentChildren, JSX } from "preact";
import { formatScore, isTimed } from "../../engine/about.ts";
import type { BoardEntry } from "../../protocol/answers.ts";
import * as addresses from "../addresses.ts";
import { Medal } from "../medal.tsx";
import { unseen } from "../unseen.tsx";
import { gapOf, gapWords, namesakeMarks, type Standings } from "./standings.ts";
import type { GameMode } from "../../engine/modes.ts";
import { say } from "./words.ts";

interface RowProps {
  readonly gameMode: GameMode;
  /** Left out for a result that has no place on a board. */
  readonly rank?: number;
  readonly result: { readonly score: number; readonly ticks?: number; readonly badge?: string };
  readonly medal?: BoardEntry["medal"];
  readonly href?: string;
  readonly own?: boolean;
  /** The name, and its tags. */
  readonly children: ComponentChildren;
}

/** One result in a list. */
export function Row(props: RowProps): JSX.Element {
  const { gameMode, rank, result, medal, href, own, children } = props;
  const { ranking } = gameMode.mode;
  const { score, ticks, badge } = result;
  const feat = badge && gameMode.game.badges?.[badge];
  return (
    <li class={own ? "own" : undefined}>
      <a href={href}>
        {rank && <b class="rank" data-rank={rank}>{rank}</b>}{" "}
        <span class="who">{children} {feat && <small class="feat">★ {feat}</small>}</span>{" "}
        {medal && <Medal medal={medal} />}
        <b class="result" translate={false}>
          {isTimed(ranking)
            ? formatScore(ranking, score)
            : <>{say.rowPoints({ score, unseen })}{" "}</>}
          {ranking === "points-then-time" && !!ticks && <small>{formatScore("time", ticks)}</small>}
        </b>
      </a>
    </li>
  );
}

/** A name, kept from turning the text around it, with its mark if it has a namesake. */
export function Name({ name, mark }: { name: string; mark?: string }): JSX.Element {
  return (
    <>
      <bdi translate={false}>{name}</bdi>
      {mark && <small>{` ${mark}`}</small>}
    </>
  );
}

interface Props {
  readonly gameMode: GameMode;
  readonly standings: Standings;
  /** The viewer's player id. */
  readonly viewer?: string;
}

/** The viewer's gap to the next player, the page's rows, and the viewer's neighbours. */
export function Rows({ gameMode, standings, viewer }: Props): JSX.Element {
  const { entries, around } = standings;
  const marks = namesakeMarks([...entries, ...around]);
  const gap = gapOf(gameMode.mode.ranking, standings, viewer);
  const isOn = (rows: readonly BoardEntry[], id?: string): boolean =>
    rows.some(({ player }) => player === id);
  const apart = gap && !isOn(entries, viewer);
  const neighbours = around.filter(({ player }) => !isOn(entries, player));
  // For a viewer at the edge of the page, the list runs on past it.
  const listed = apart ? entries : [...entries, ...neighbours].sort((a, b) => a.rank - b.rank);
  const row = (entry: BoardEntry): JSX.Element => (
    <Row
      key={entry.player}
      gameMode={gameMode}
      rank={entry.rank}
      result={entry}
      medal={entry.medal}
      href={addresses.run(entry.run)}
      own={entry.player === viewer}
    >
      <Name name={entry.name} mark={marks.get(entry.player)} />
      {entry.player === viewer && (
        <>
          {" "}
          <mark>{say.you()}</mark>
        </>
      )}
    </Row>
  );
  return (
    <>
      {gap && (
        <p class="gap">
          {gapWords(
            gap,
            gap.rival && <Name name={gap.rival.name} mark={marks.get(gap.rival.player)} />,
          )}
        </p>
      )}
      <ol class="rows" start={listed[0]?.rank}>{listed.map(row)}</ol>
      {apart && (
        <>
          <p class="caption">{say.aroundYou()}</p>
          <ul class="rows">{neighbours.map(row)}</ul>
        </>
      )}
    </>
  );
}
