/** A course's quickest clears: everyone's, or those of one of the player's groups. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { slug } from "../../engine/modes.ts";
import * as addresses from "../../pages/addresses.ts";
import { Rows } from "../../pages/boards/rows.tsx";
import { loadStandings } from "../../pages/boards/standings.ts";
import type { Me } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { currentPlayer } from "../data/players.ts";
import { Freshness } from "../ui/freshness.tsx";
import { BOARD_POLL_MS, useLive } from "../ui/use_live.ts";
import type { Challenge } from "./challenge.ts";
import { say } from "./words.ts";

const ROWS = 10;

/** A course that was opened from a group's page has that group's code in its address. */
function askedGroup(): string | undefined {
  return new URLSearchParams(location.search).get("group") || undefined;
}

function useGroups(): Me["groups"] {
  const { id, secret } = currentPlayer();
  const [groups, setGroups] = useState<Me["groups"]>([]);
  useEffect(() => {
    if (id) call<Me>("/me", { secret }).then((me) => me.ok && setGroups(me.value.groups));
  }, [id]);
  return groups;
}

function LiveBoard({ challenge: { loaded, day } }: { challenge: Challenge }): JSX.Element {
  const viewer = currentPlayer().id;
  const groups = useGroups();
  const [group, setGroup] = useState(askedGroup);
  const query = day ? { daily: day, group } : { course: loaded.id, group };
  const address = addresses.board(slug(loaded), query);
  const live = useLive({
    key: `${address} top`,
    load: (read) => loadStandings(read, loaded, { query, limit: ROWS, viewer }),
    everyMs: BOARD_POLL_MS,
    watching: viewer,
  });
  const isEmpty = live.failure?.missing || live.data?.entries.length === 0;
  return (
    <section class="card stack standings">
      {groups.length > 0 && !askedGroup() && (
        <div class="chips" role="group" aria-label={say.whoseTimes()}>
          {[{ code: undefined, name: say.everyone() }, ...groups].map(({ code, name }) => (
            <button
              key={code}
              type="button"
              aria-pressed={code === group}
              onClick={() => setGroup(code)}
            >
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      )}
      {isEmpty ? <p class="caption">{say.noTimes()}</p> : <Freshness live={live} />}
      {live.data && !isEmpty && (
        <>
          <Rows gameMode={loaded} standings={live.data} viewer={viewer} />
          <a class="button" href={address}>{say.fullBoard()}</a>
        </>
      )}
    </section>
  );
}

export function CourseBoard({ challenge }: { challenge: Challenge }): JSX.Element | null {
  return addresses.hasServer() ? <LiveBoard challenge={challenge} /> : null;
}
