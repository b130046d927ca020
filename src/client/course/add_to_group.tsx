/** Adds a course to one of the player's groups. A player with none is offered nothing. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { currentPlayer } from "../data/players.ts";
import { Request } from "../ui/use_request.tsx";
import { say } from "./words.ts";

interface Props {
  /** Gives the course's id once the server has it, or nothing if it cannot be reached. */
  readonly courseId: () => Promise<string | undefined>;
}

export function AddToGroup({ courseId }: Props): JSX.Element | null {
  const { secret, id: player } = currentPlayer();
  const [groups, setGroups] = useState<Me["groups"]>([]);
  const [added, setAdded] = useState<readonly string[]>([]);
  useEffect(() => {
    setGroups([]);
    if (player) call<Me>("/me", { secret }).then((me) => me.ok && setGroups(me.value.groups));
  }, [player]);

  async function add(code: string): Promise<{ reason?: string } | undefined> {
    const course = await courseId();
    if (!course) return { reason: "unreachable" };
    const answer = await call(`/groups/${code}/courses`, {
      method: "POST",
      secret,
      body: { course },
    });
    if (!answer.ok) return answer;
    setAdded([...added, code]);
  }

  if (groups.length === 0) return null;
  return (
    <div class="actions add-to-group">
      {groups.map(({ code, name }) => {
        const group = <bdi translate={false}>{name}</bdi>;
        return added.includes(code)
          ? <p key={code} role="status">{say.addedTo({ group })}</p>
          : (
            <Request key={code}>
              {(run) => (
                <button type="button" onClick={() => run(() => add(code))}>
                  <span>{say.addTo({ group })}</span>
                </button>
              )}
            </Request>
          );
      })}
    </div>
  );
}
