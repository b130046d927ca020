/** A group's page, and its loader. */

import type { ComponentChildren, JSX } from "preact";
import type { Group } from "../../protocol/answers.ts";
import { Frame } from "../frame.tsx";
import type { BoardAddress } from "./board_address.ts";
import { BoardCard, type Cards, loadCards } from "./board_card.tsx";
import { Hero } from "./hero.tsx";
import type { Read } from "./read.ts";
import { Name } from "./rows.tsx";
import { namesakeMarks } from "./standings.ts";
import { type GameList, rankedModes, slug } from "../../engine/modes.ts";

export interface GroupData {
  readonly group: Group;
  readonly cards: Cards;
}

function boardsOf(games: GameList, group: string): BoardAddress[] {
  return rankedModes(games).map((gameMode) => ({ ...gameMode, group }));
}

export async function loadGroup(
  read: Read,
  games: GameList,
  code: string,
  viewer?: string,
): Promise<GroupData> {
  const group = await read<Group>(`/groups/${code}`);
  return { group, cards: await loadCards(read, boardsOf(games, group.code), viewer) };
}

/** The group's boards, busiest first. A game with no runs shows its first mode. */
export function groupBoards(games: GameList, { group, cards }: GroupData): BoardAddress[] {
  const rows = (address: BoardAddress): number => cards[slug(address)]?.entries.length ?? 0;
  return games.flatMap((game) => {
    const boards = boardsOf([game], group.code);
    const played = boards.filter((address) => rows(address) > 0);
    return played.length > 0 ? played : boards.slice(0, 1);
  }).sort((a, b) => rows(b) - rows(a));
}

/** Such as `3 members`. */
export function headcount({ members: { length } }: Group): string {
  return length === 1 ? "1 member" : `${length || "No"} members`;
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
  /** A card beside the members. */
  readonly tools?: ComponentChildren;
}

function Members({ data: { group }, viewer, memberAction }: Props): JSX.Element {
  const marks = namesakeMarks(group.members);
  return (
    <section class="card standings">
      <h2>Members</h2>
      {group.members.length === 0 && <p class="caption">Nobody yet. Share the link, or join.</p>}
      <ul class="rows">
        {group.members.map((member) => (
          <li key={member.player} class="actions">
            <span class="who">
              <Name name={member.name} mark={marks.get(member.player)} />{" "}
              {member.player === viewer && <mark>You</mark>}{" "}
              {member.player === group.maker && <mark>Maker</mark>}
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
  const { name, since } = data.group;
  const counted = since ? ` · runs since ${since.slice(0, 16).replace("T", " ")} UTC` : "";
  return (
    <Frame kind="group">
      <Hero title={<bdi>{name}</bdi>} detail={`Group · ${headcount(data.group)}${counted}`}>
        {props.actions}
      </Hero>
      {props.status}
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
