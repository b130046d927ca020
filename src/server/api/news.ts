/** The routes for a player's news and streak. */

import { DaysRequest, News } from "../../protocol/news.ts";
import { NO_CHANGES } from "../store/changes.ts";
import { lastJoined } from "../store/groups.ts";
import { noteDays } from "../store/history.ts";
import { closeDueWeeks } from "../store/league_closing.ts";
import { readNews } from "../store/news.ts";
import { findPlayer } from "../store/players.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

const UNKNOWN = { 404: "No player has this secret yet." };

export const newsEndpoints: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "/me/news",
    summary: "What the player's groups and rivals have done this last week, newest first.",
    answer: News,
    others: UNKNOWN,
    async handle({ store, key, now }): Promise<News> {
      const { id } = await store.read((sql) => findPlayer(sql, key));
      const groups = await store.read((sql) => lastJoined(sql, id));
      await closeDueWeeks(store, groups, now);
      return await store.read((sql) => readNews(sql, id, groups, now));
    },
  }),
  endpoint({
    method: "POST",
    path: "/me/days",
    summary: "Note days whose challenge the player tried, so that their other devices know.",
    input: DaysRequest,
    answer: DaysRequest,
    others: UNKNOWN,
    handle: ({ store, key, input, now }) =>
      store.write(
        async (sql) => ({
          days: await noteDays(sql, (await findPlayer(sql, key)).id, input.days, now),
        }),
        NO_CHANGES,
      ),
  }),
];
