/** The podium that the group's latest room left. */

import type { JSX } from "preact";
import { say as common } from "../../engine/words.ts";
import { Name } from "../../pages/boards/rows.tsx";
import type { GroupPodium } from "../../protocol/room_requests.ts";
import { formatDate } from "../../words/intl.ts";
import { useLive } from "../ui/use_live.ts";
import { say } from "./words.ts";

const LAST_STEP = 3;

/** A podium changes only when a room ends. */
const POLL_MS = 15_000;

/** Its three steps, and the viewer's own place. Nothing until the group has had a room. */
export function LastPodium(
  { code, viewer }: { code: string; viewer?: string },
): JSX.Element | null {
  const path = `/groups/${code}/podium`;
  const { data } = useLive({
    key: path,
    load: (read) => read<GroupPodium>(path),
    everyMs: POLL_MS,
  });
  const rows = data?.standings.filter(({ place, player }, at) =>
    place <= LAST_STEP || at < LAST_STEP || player === viewer
  );
  if (!data?.at || !rows) return null;
  const day = formatDate(new Date(data.at), { day: "numeric", month: "long" });
  return (
    <section class="card standings last-podium">
      <h2>{say.lastPodium({ day })}</h2>
      <ol class="rows">
        {rows.map(({ player, name, place, points }) => (
          <li key={player} class={player === viewer ? "actions own" : "actions"}>
            <span class="rank" data-rank={place} translate={false}>{place}</span>
            <span class="who">
              <Name name={name} />
            </span>
            <span class="result">{common.points({ score: points })}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
