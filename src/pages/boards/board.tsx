/** A leaderboard's page. */

import { firstMode, type GameList } from "../../engine/modes.ts";
import type { ComponentChildren, JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import * as addresses from "../addresses.ts";
import { Frame } from "../frame.tsx";
import { Icon } from "../icon.tsx";
import {
  type BoardAddress,
  boardLink,
  groupPath,
  isEarlier,
  playPath,
  scopeTitle,
} from "./board_address.ts";
import type { BoardData } from "./board_data.ts";
import {
  ContestSwitch,
  GameSwitch,
  ModeSwitch,
  PageSwitch,
  TimeSwitch,
} from "./board_switches.tsx";
import { Hero } from "./hero.tsx";
import { Row, Rows } from "./rows.tsx";
import { say } from "./words.ts";

/** The parts after `data` are the browser's to add. */
interface Props {
  readonly games: GameList;
  readonly address: BoardAddress;
  readonly today: string;
  /** Absent until the first copy has come. */
  readonly data?: BoardData;
  readonly viewer?: string;
  readonly actions?: ComponentChildren;
  /** Above the rows: how fresh they are, and what waits to join them. */
  readonly status?: ComponentChildren;
  /** More links to other pages. */
  readonly aside?: ComponentChildren;
}

/** The line under a board's title. */
export function BoardDetail({ address, data }: Pick<Props, "address" | "data">): JSX.Element {
  return (
    <>
      {data?.groupName ? <bdi>{data.groupName}</bdi> : say.leaderboard()} ·{" "}
      {scopeTitle(address, data)}
    </>
  );
}

/** Which kind of best the board ranks. */
function rankingNote(address: BoardAddress, data?: BoardData): string {
  if (isEarlier(address, data?.standings.revision)) {
    return say.theseRunsWerePlayedBefore();
  }
  if (address.daily) return say.eachPlayersBestTry();
  return address.course ? say.eachPlayersQuickest() : say.eachPlayersBestGame();
}

function Empty({ address, today }: Pick<Props, "address" | "today">): JSX.Element {
  const open = (address.daily ?? today) === today && !address.cursor &&
    !isEarlier(address, address.revision);
  return (
    <div class="empty">
      <Icon name="trophy" />
      <h2>{open ? say.firstPlaceIsOpen() : say.noRunsHere()}</h2>
      <p class="caption">
        {open ? say.noRunsYet() : address.mode.blurb}
      </p>
      <a class="button primary" href={playPath(address, today)}>
        {open ? say.setFirstScore() : say.play()}
      </a>
    </div>
  );
}

function Imported({ address, data }: Pick<Props, "address" | "data">): JSX.Element | null {
  if (!data?.imported?.length) return null;
  return (
    <>
      <h2>{say.fromHighscoresTxt()}</h2>
      <p class="caption">{say.amongTenBestScoresBut()}</p>
      <ul class="rows">
        {data.imported.map(({ rank, name, score }) => (
          <Row key={rank} gameMode={address} result={{ score }}>
            <bdi>{name ?? say.noName()}</bdi> <mark>{say.imported()}</mark>
          </Row>
        ))}
      </ul>
    </>
  );
}

function Elsewhere({ address, aside }: Props): JSX.Element {
  const { group, daily } = address;
  return (
    <div class="actions wide">
      {aside}
      {group
        ? <a class="button" href={groupPath(group, address.older)}>{say.groupsPage()}</a>
        : <a class="button" href={addresses.friends()}>{say.makeGroup()}</a>}
      <a class="button" href={boardLink(address, { view: "big" })}>{say.bigScreen()}</a>
      {daily
        ? (
          <a
            class="button"
            href={boardLink(address, {
              ...firstMode(address.game),
              daily: undefined,
              revision: undefined,
            })}
          >
            {say.mainBoard()}
          </a>
        )
        : <a class="button" href={addresses.daily()}>{say.dailyTitle()}</a>}
    </div>
  );
}

export function BoardPage(props: Props): JSX.Element {
  const { games, address, today, data, viewer } = props;
  const { game, mode } = address;
  return (
    <Frame kind="split">
      <Hero
        game={game}
        course={address.course}
        title={fullTitle(game, mode)}
        detail={<BoardDetail {...props} />}
      >
        <a class="button primary" href={playPath(address, today)}>
          <Icon name="play" />
          {say.play()}
        </a>
        {props.actions}
      </Hero>
      <section class="centrepiece" aria-label={say.standings()}>
        <ModeSwitch address={address} />
        <TimeSwitch address={address} today={today} />
        {data?.since && (
          <ContestSwitch
            older={address.older}
            link={(older) => boardLink(address, { older })}
          />
        )}
        <div class="card standings">
          {props.status ?? <p class="caption">{say.tapRowToWatch()}</p>}
          {data && (data.standings.entries.length > 0
            ? <Rows gameMode={address} standings={data.standings} viewer={viewer} />
            : <Empty address={address} today={today} />)}
          {data && <PageSwitch address={address} {...data} />}
          <p class="caption">{rankingNote(address, data)}</p>
          <Imported address={address} data={data} />
        </div>
      </section>
      <div class="stack">
        {!address.course && <GameSwitch address={address} games={games} />}
        <Elsewhere {...props} />
      </div>
    </Frame>
  );
}
