/** What a card of news says, and the one thing that it offers to do. */

import type { ComponentChildren, JSX } from "preact";
import { formatScore, fullTitle, isTimed } from "../../engine/about.ts";
import { findMode, slug } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import type { NewsItem } from "../../protocol/news.ts";
import { say } from "./words.ts";

interface Words {
  readonly text: ComponentChildren;
  readonly action: string;
  readonly address: string;
}

const named = (name: string): JSX.Element => <bdi translate={false}>{name}</bdi>;

function wordRun(item: NewsItem & { kind: "beaten" | "cleared" }): Words | undefined {
  const found = findMode(catalog, item);
  if (!found) return undefined;
  const { game: { title }, mode: { ranking } } = found;
  const [name, race] = [named(item.name), item.run];
  if (item.kind === "cleared") {
    const text = say.cleared({ name, game: title, time: formatScore(ranking, item.score) });
    return { text, action: say.watch(), address: addresses.run(race) };
  }
  // Between equal points, the time decided.
  const figure = ({ score, ticks }: typeof item.yours): string | number => {
    if (item.score === item.yours.score) return formatScore("time", ticks);
    return isTimed(ranking) ? formatScore(ranking, score) : score;
  };
  const result = { name, game: title, theirs: figure(item), yours: figure(item.yours) };
  const address = item.course
    ? addresses.course(item.course, { race, play: "" })
    : addresses.play(slug(found), { race });
  if (item.daily) return { text: say.beatDaily(result), action: say.race(), address };
  const text = item.course
    ? say.beatOnCourse(result)
    : say.beat({ ...result, game: fullTitle(found.game, found.mode) });
  return { text, action: say.race(), address };
}

/** `viewer` is the player's id. Nothing, for news that only a newer version can tell. */
export function wordNews(item: NewsItem, viewer?: string): Words | undefined {
  if (item.kind === "beaten" || item.kind === "cleared") return wordRun(item);
  if (item.kind === "course") {
    const address = addresses.course(item.course, { group: item.group.code });
    return { text: say.newCourse({ group: named(item.group.name) }), action: say.play(), address };
  }
  if (item.kind !== "week") return undefined;
  const { winners, week } = item;
  const result = { group: named(item.group.name), others: winners.length - 1 };
  return {
    text: winners.some(({ player }) => player === viewer)
      ? say.youWonWeek(result)
      : say.wonWeek({ ...result, name: named(winners[0].name) }),
    action: say.seeTable(),
    address: addresses.group(item.group.code, { week }),
  };
}
