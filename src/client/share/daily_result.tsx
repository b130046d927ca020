/** A player's day at the daily challenge, short enough to paste in a chat. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type About, formatScore } from "../../engine/about.ts";
import { type Medal, medalFor } from "../../engine/medals.ts";
import { dailyMode, findMode } from "../../engine/modes.ts";
import { decodeReplay } from "../../engine/replay.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { dailyNumber } from "../../pages/daily_number.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { dailyBest, replayText, type Score } from "../data/scores.ts";
import { daysPlayed, streakOf, triesAt } from "../data/streak.ts";
import { runEmoji } from "./run_emoji.ts";
import { ShareButton } from "./share_button.tsx";
import { say } from "./words.ts";

/** A row that takes longer is left out: browsers open the share sheet only just after a tap. */
const PATIENCE_MS = 900;

/** More crashes than this are given as a figure. */
const MOST_CRASHES = 8;

const MEDAL_EMOJI: Readonly<Record<Medal, string>> = {
  bronze: "🥉",
  silver: "🥈",
  gold: "🥇",
  ace: "💎",
};

/** By the score's key. */
const emojiRows = new Map<string, string>();

async function replayOf(score: Score): Promise<string | undefined> {
  const kept = replayText(score);
  if (kept || !score.id) return kept;
  const answer = await call<RunRecord>(`/runs/${score.id}`);
  return answer.ok ? answer.value.replay : undefined;
}

/** A seeded run's row of emoji. Nothing, while its replay or its game cannot be had. */
export async function emojiOf(score: Score): Promise<string | undefined> {
  if (score.courseId) return undefined;
  if (emojiRows.has(score.key)) return emojiRows.get(score.key);
  try {
    const { entry, mode } = findMode(catalog, score)!;
    const [text, cartridge] = await Promise.all([replayOf(score), entry.load()]);
    if (!text) return undefined;
    const row = runEmoji(cartridge.default.revisions, decodeReplay(text), mode.ranking);
    emojiRows.set(score.key, row);
    return row;
  } catch {
    return undefined;
  }
}

/** The player's best try in each game that they played that day. */
function bestsOf(owner: string, day: string): Score[] {
  return catalog.flatMap(({ about }) =>
    dailyBest(owner, about.id, dailyMode(about).mode, day) ?? []
  );
}

function resultLine(run: Score): string {
  const { game, mode } = findMode(catalog, run)!;
  const medal = run.medal ?? medalFor(mode, run.revision, run);
  const feat = run.badge && game.badges?.[run.badge];
  return [
    `${game.title}: ${formatScore(mode.ranking, run.score)}`,
    medal && MEDAL_EMOJI[medal],
    feat && `★ ${feat}`,
  ].filter(Boolean).join(" ");
}

/** Such as `💥💥🏁`: the crashes before a course's first clear, and that clear. */
export function triesRow(owner: string, game: About, day: string): string {
  const crashes = triesAt(owner, game.id, day)?.crashes ?? 0;
  const cleared = dailyBest(owner, game.id, dailyMode(game).mode, day)?.courseId;
  return (crashes > MOST_CRASHES ? `💥×${crashes}` : "💥".repeat(crashes)) + (cleared ? "🏁" : "");
}

async function resultText({ owner, day }: Props, title: string): Promise<string> {
  const bests = bestsOf(owner, day);
  const played = daysPlayed(owner);
  if (!played.has(day)) return say.sameCourseForEveryone();
  await Promise.race([
    Promise.all(bests.map(emojiOf)),
    new Promise((done) => setTimeout(done, PATIENCE_MS)),
  ]);
  return [
    title,
    ...catalog.flatMap(({ about: game }) => {
      const best = bests.find((run) => run.game === game.id);
      const tries = triesRow(owner, game, day);
      if (best) return [resultLine(best), tries || emojiRows.get(best.key)];
      return tries && `${game.title}: ${tries}`;
    }),
    say.streak({ days: streakOf(played, day) }),
  ].filter(Boolean).join("\n");
}

interface Props {
  /** The player's key. */
  readonly owner: string;
  readonly day: string;
}

/** The one Share button of a day, so that every screen shares the same text. */
export function ShareDaily(props: Props): JSX.Element {
  const title = say.dailyTitle({ arcade: arcadeName(), number: dailyNumber(props.day) });
  const bests = bestsOf(props.owner, props.day);
  useEffect(() => bests.forEach(emojiOf), [bests.map(({ key }) => key).join()]);
  return (
    <ShareButton
      path={addresses.daily()}
      title={title}
      text={() => resultText(props, title)}
    />
  );
}
