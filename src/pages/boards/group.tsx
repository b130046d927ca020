/** A group's page, and its loader. */

import type { ComponentChildren, JSX } from "preact";
import type { Group } from "../../protocol/answers.ts";
import { Frame } from "../frame.tsx";
import { type BoardAddress, contestTitle, groupPath } from "./board_address.ts";
import { BoardCard, type Cards, loadCards } from "./board_card.tsx";
import { ContestSwitch } from "./board_switches.tsx";
import { Hero } from "./hero.tsx";
import type { Read } from "./read.ts";
import { Name } from "./rows.tsx";
import { namesakeMarks } from "./standings.ts";
import { type GameList, rankedModes, slug } from "../../engine/modes.ts";
import { say } from "./words.ts";

export interface GroupData {
  readonly group: Group;
  /** The cards count runs from before its contest too. */
  readonly older?: true;
  readonly cards: Cards;
}

function boardsOf(games: GameList, group: string, older?: true): BoardAddress[] {
  return rankedModes(games).map((gameMode) => ({ ...gameMode, group, older }));
}

export async function loadGroup(
  read: Read,
  games: GameList,
  { code, older }: { code: string; older?: true },
  viewer?: string,
): Promise<GroupData> {
  const group = await read<Group>(`/groups/${code}`);
  return { group, older, cards: await loadCards(read, boardsOf(games, group.code, older), viewer) };
}

/** The group's boards, busiest first. A game with no runs shows its first mode. */
export function groupBoards(games: GameList, { group, older, cards }: GroupData): BoardAddress[] {
  const rows = (address: BoardAddress): number => cards[slug(address)]?.entries.length ?? 0;
  return games.flatMap((game) => {
    const boards = boardsOf([game], group.code, older);
    const played = boards.filter((address) => rows(address) > 0);
    return played.length > 0 ? played : boards.slice(0, 1);
  }).sort((a, b) => rows(b) - rows(a));
}

/** Such as `3 members`. */
export function headcount({ members: { length } }: Group): string {
  return say.headcount({ count: length });
}

/** The parts after `data` are the browser's to add. */
interface Props {
  readonly games: GameList;
  readonly today: string;
  readonly data: GroupData;
  readonly viewer?: string;
  readonly actions?: ComponentChildren;
  readonly status?: ComponentChildren;
  /** A button beside a member's name. */
  readonly memberAction?: (member: Group["members"][number]) => ComponentChildren;
  /** Cards beside the members. */
  readonly tools?: ComponentChildren;
}

function Members({ data: { group }, viewer, memberAction }: Props): JSX.Element {
  const marks = namesakeMarks(group.members);
  return (
    <section class="card standings">
      <h2>{say.members()}</h2>
      {group.members.length === 0 && <p class="caption">{say.nobodyYet()}</p>}
      <ul class="rows">
        {group.members.map((member) => (
          <li key={member.player} class="actions">
            <span class="who">
              <Name name={member.name} mark={marks.get(member.player)} />{" "}
              {member.player === viewer && <mark>{say.you()}</mark>}{" "}
              {member.player === group.maker && <mark>{say.maker()}</mark>}
            </span>
            {memberAction?.(member)}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function GroupPage(props: Props): JSX.Element {
  const { games, today, data, viewer } = props;
  const { code, name, since, closed, nicknames } = data.group;
  const detail = [
    closed ? say.closedGroup() : say.group(),
    headcount(data.group),
    nicknames && say.madeUpNicknames(),
    since && contestTitle(since, data.older),
  ].filter(Boolean).join(" · ");
  return (
    <Frame kind="group">
      <Hero title={<bdi>{name}</bdi>} detail={detail}>
        {props.actions}
      </Hero>
      {props.status}
      {since && <ContestSwitch older={data.older} link={(older) => groupPath(code, older)} />}
      <div class="columns">
        {groupBoards(games, data).map((address) => (
          <BoardCard
            key={slug(address)}
            address={address}
            today={today}
            standings={data.cards[slug(address)]}
            viewer={viewer}
          />
        ))}
      </div>
      <div class="columns">
        <Members {...props} />
        {props.tools}
      </div>
    </Frame>
  );
}
