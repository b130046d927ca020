/** The links from one board to its relatives: other modes, times, rules, pages and games. */

import type { ComponentChildren, JSX } from "preact";
import { DAY_MS, dayOf, PERIODS } from "../../protocol/periods.ts";
import {
  type BoardAddress,
  boardLink,
  isEarlier,
  onDay,
  periodTitle,
  rulesTitle,
} from "./board_address.ts";
import type { Standings } from "./standings.ts";
import {
  COURSE_MODE,
  firstMode,
  type GameList,
  newestRevision,
  rankedModes,
} from "../../engine/modes.ts";
import { say } from "./words.ts";

interface Props {
  readonly address: BoardAddress;
}

function Tab(props: { href: string; current: boolean; children: ComponentChildren }): JSX.Element {
  return <a href={props.href} aria-current={props.current || undefined}>{props.children}</a>;
}

export function GameSwitch({ address, games }: Props & { games: GameList }): JSX.Element {
  return (
    <nav class="chips tabs" aria-label={say.game()}>
      {games.map(({ about: game }) => (
        <Tab
          key={game.id}
          href={boardLink(address, {
            ...address.mode === COURSE_MODE && game.hasCourses ? { game } : firstMode(game),
            revision: undefined,
          })}
          current={game === address.game}
        >
          {game.title}
        </Tab>
      ))}
    </nav>
  );
}

export function ModeSwitch({ address }: Props): JSX.Element | null {
  const gameModes = rankedModes([{ about: address.game }]);
  if (address.daily || address.course || gameModes.length === 1) return null;
  return (
    <nav class="chips tabs" aria-label={say.mode()}>
      {gameModes.map(({ game, mode }) => (
        <Tab
          key={mode.id}
          href={boardLink(address, {
            mode,
            revision: isEarlier({ game, mode }, address.revision) ? address.revision : undefined,
          })}
          current={mode === address.mode}
        >
          {mode.title}
        </Tab>
      ))}
    </nav>
  );
}

/** Between a group's contest and all its scores. Looking changes nothing for anyone else. */
export function ContestSwitch(
  { older, link }: { older?: true; link: (older?: true) => string },
): JSX.Element {
  return (
    <nav class="chips tabs" aria-label={say.contest()}>
      <Tab href={link()} current={!older}>{say.thisContest()}</Tab>
      <Tab href={link(true)} current={!!older}>{say.withOlderScores()}</Tab>
    </nav>
  );
}

export function TimeSwitch({ address, today }: Props & { today: string }): JSX.Element | null {
  const { daily, course } = address;
  if (course) return null;
  if (daily) {
    const dayLink = (day: string): string => boardLink(onDay(address, day, today));
    const link = (days: number): string => dayLink(dayOf(Date.parse(daily) + days * DAY_MS));
    return (
      <nav class="chips tabs" aria-label={say.day()}>
        <a href={link(-1)} rel="nofollow">{say.dayBefore()}</a>
        {daily < today && <a href={link(1)} rel="nofollow">{say.dayAfter()}</a>}
        <Tab href={dayLink(today)} current={daily === today}>{say.today()}</Tab>
      </nav>
    );
  }
  return (
    <nav class="chips tabs" aria-label={say.periodText()}>
      {PERIODS.map((period) => (
        <Tab
          key={period}
          href={boardLink(address, { period: period === "all" ? undefined : period })}
          current={period === (address.period ?? "all")}
        >
          {periodTitle(period)}
        </Tab>
      ))}
    </nav>
  );
}

interface Link {
  readonly words: string;
  readonly href: string;
}

/** The same board under each other revision of the rules that anyone has played. */
function rulesLinks(address: BoardAddress, standings: Standings): Link[] {
  // A copy that an older version left on the device has no `earlier`.
  const { revision: shown, earlier = [] } = standings;
  const newest = newestRevision(address.mode);
  return [newest, ...earlier].filter((revision) => revision !== shown).map((revision) => ({
    words: rulesTitle(address, revision),
    href: boardLink(address, {
      // Nobody has played replaced rules lately.
      period: undefined,
      revision: revision === newest && !address.daily ? undefined : String(revision),
    }),
  }));
}

/** The buttons under a board's rows. */
function FootLinks({ links }: { links: readonly Link[] }): JSX.Element | null {
  if (links.length === 0) return null;
  return (
    <div class="actions wide">
      {links.map(({ words, href }) => (
        <a key={words} class="button" href={href} rel="nofollow">{words}</a>
      ))}
    </div>
  );
}

export function PageSwitch(
  { address, standings, seeded }: Props & { standings: Standings; seeded?: boolean },
): JSX.Element {
  const links: Link[] = [];
  if (seeded) {
    links.push({ words: say.earlierRules(), href: boardLink(address, firstMode(address.game)) });
  }
  if (address.cursor) links.push({ words: say.backToTop(), href: boardLink(address) });
  if (standings.next) {
    links.push({ words: say.nextPage(), href: boardLink(address, { cursor: standings.next }) });
  }
  return <FootLinks links={[...links, ...rulesLinks(address, standings)]} />;
}
