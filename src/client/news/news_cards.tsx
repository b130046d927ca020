/** At most three cards of news, the player's streak, and their place in their group. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say as common } from "../../engine/words.ts";
import * as addresses from "../../pages/addresses.ts";
import type { News, NewsItem } from "../../protocol/news.ts";
import { call } from "../data/api.ts";
import { today } from "../data/clock.ts";
import { currentPlayer, findPlayer, type Player } from "../data/players.ts";
import { read, write } from "../data/storage.ts";
import { daysPlayed, streakOf } from "../data/streak.ts";
import { addStyles } from "../ui/add_styles.ts";
import styles from "./news.css" with { type: "text" };
import { wordNews } from "./news_words.tsx";
import { say } from "./words.ts";

addStyles(styles);

const MAX_CARDS = 3;

/** Far more than a week's news. */
const SEEN_KEPT = 200;

/** A card is seen once this much of it has been on the screen. */
const SEEN_SHARE = 0.9;

/** A phone's bar of places covers the foot of the screen. */
const SEEN_MARGIN = "0px 0px -64px";

function seenBy(owner: string): string[] {
  const ids = read<{ ids: unknown }>(`of.${owner}.news`, { ids: "object" })?.ids;
  return Array.isArray(ids) ? ids : [];
}

function markSeen(owner: string, id: string): void {
  const ids = seenBy(owner);
  if (!findPlayer(owner) || ids.includes(id)) return;
  write(`of.${owner}.news`, { ids: [id, ...ids].slice(0, SEEN_KEPT) });
}

/** What the player has not seen, as of each time that the page is shown. */
function useNews({ id, key, secret, deleted }: Player): News | undefined {
  const [news, setNews] = useState<News>();
  useEffect(() => {
    if (!id || deleted || !addresses.hasServer()) return;
    async function ask(): Promise<void> {
      if (document.hidden) return;
      const answer = await call<News>("/me/news", { secret });
      if (!answer.ok || !answer.value?.news) return;
      const seen = seenBy(key);
      setNews({ ...answer.value, news: answer.value.news.filter(({ id }) => !seen.includes(id)) });
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => document.removeEventListener("visibilitychange", ask);
  }, [id, deleted]);
  return news;
}

function Card({ item, player }: { item: NewsItem; player: Player }): JSX.Element | null {
  const card = useRef<HTMLAnchorElement>(null);
  const see = (): void => markSeen(player.key, item.id);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      if (changes.some(({ intersectionRatio }) => intersectionRatio >= SEEN_SHARE)) see();
    }, { threshold: SEEN_SHARE, rootMargin: SEEN_MARGIN });
    if (card.current) watcher.observe(card.current);
    return () => watcher.disconnect();
  }, []);
  const words = wordNews(item, player.id);
  if (!words) return null;
  return (
    <a ref={card} class="card news-card" href={words.address} onClick={see}>
      <span>{words.text}</span> <b class="button">{words.action}</b>
    </a>
  );
}

function Place({ place: { group, rank } }: { place: NonNullable<News["place"]> }): JSX.Element {
  const name = <bdi translate={false}>{group.name}</bdi>;
  return (
    <a class="button" href={addresses.group(group.code)}>
      <span>
        {rank
          ? say.placeIn({ place: common.ordinal({ place: rank }), group: name })
          : say.noPointsIn({ group: name })}
      </span>
    </a>
  );
}

export function NewsCards(): JSX.Element | null {
  const player = currentPlayer();
  const { news = [], place } = useNews(player) ?? {};
  const days = streakOf(daysPlayed(player.key), today());
  if (news.length === 0 && !place && days === 0) return null;
  return (
    <section class="news" aria-label={say.news()}>
      {news.slice(0, MAX_CARDS).map((item) => <Card key={item.id} item={item} player={player} />)}
      <div class="news-standing">
        {days > 0 && <a class="button" href={addresses.daily()}>{say.streak({ days })}</a>}
        {place && <Place place={place} />}
      </div>
    </section>
  );
}
