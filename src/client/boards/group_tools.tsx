/** What a group's owner can change. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { groupPath, startTitle } from "../../pages/boards/board_address.ts";
import { SpreadsheetLink } from "../../pages/boards/group_past.tsx";
import { Name } from "../../pages/boards/rows.tsx";
import { namesakeMarks } from "../../pages/boards/standings.ts";
import { unseen } from "../../pages/unseen.tsx";
import type { Group, OwnGroup } from "../../protocol/answers.ts";
import type { GroupCourses } from "../../protocol/courses.ts";
import type { GroupRequest } from "../../protocol/requests.ts";
import { call, type Failure } from "../data/api.ts";
import { dropCopy } from "../data/last_copies.ts";
import type { Player } from "../data/players.ts";
import { Confirm } from "../ui/confirm.tsx";
import { NameForm } from "../ui/name_form.tsx";
import { navigate } from "../ui/navigation.ts";
import { OVERVIEW_POLL_MS, readOnline, useLive } from "../ui/use_live.ts";
import { Request } from "../ui/use_request.tsx";
import { moveToCode } from "./follow_group.ts";
import { say } from "./words.ts";

interface Props {
  readonly group: Group;
  readonly courses: GroupCourses;
  readonly owner: Player;
  readonly onChange: () => void;
}

type Work = () => Promise<Failure | void>;

function changing({ group, owner: { secret }, onChange }: Props, body: GroupRequest): Work {
  return async () => {
    const answer = await call<Group>(`/groups/${group.code}`, { method: "PATCH", secret, body });
    if (!answer.ok) return answer;
    if (answer.value.code === group.code) onChange();
    else moveToCode(group.code, answer.value.code);
  };
}

function lettingAdd({ group, owner: { secret }, onChange }: Props, makerOnly: boolean): Work {
  return async () => {
    const path = `/groups/${group.code}/courses`;
    const answer = await call(path, { method: "PATCH", secret, body: { makerOnly } });
    return answer.ok ? onChange() : answer;
  };
}

function deleting({ group, owner: { secret } }: Props): Work {
  return async () => {
    const answer = await call(`/groups/${group.code}`, { method: "DELETE", secret });
    if (!answer.ok) return answer;
    dropCopy(groupPath(group.code));
    navigate(addresses.friends(), { replace: true });
  };
}

function Switch({ label, on, work }: { label: string; on: boolean; work: Work }): JSX.Element {
  return (
    <Request>
      {(run) => (
        <button
          type="button"
          class="switch"
          role="switch"
          aria-checked={on}
          onClick={() => run(work)}
        >
          {label}
        </button>
      )}
    </Request>
  );
}

function Confirmed(props: { label: string; warning: string; work: Work }): JSX.Element {
  return <Request>{(run) => <Confirm {...props} onConfirm={() => run(props.work)} />}</Request>;
}

/** A contest that has ended cannot go on, so each way of ending it asks first. */
function ContestTools(props: Props): JSX.Element {
  const { since } = props.group;
  const start = changing(props, { fromNow: true });
  return (
    <section class="stack">
      <h2>{say.contest()}</h2>
      {since
        ? (
          <>
            <p class="caption">
              {say.contestBegan({ start: startTitle(since) })}
            </p>
            <Confirmed
              label={say.startAgain()}
              warning={say.boardsStartEmptyFromNow()}
              work={start}
            />
            <Confirmed
              label={say.endContest()}
              warning={say.runsOfAnyAgeCount()}
              work={changing(props, { fromNow: false })}
            />
          </>
        )
        : (
          <>
            <p class="caption">{say.everyoneStartsLevelAndOlder()}</p>
            <Request>
              {(run) => (
                <button type="button" onClick={() => run(start)}>
                  {say.countOnlyRunsFromNow()}
                </button>
              )}
            </Request>
          </>
        )}
    </section>
  );
}

function RemovedMembers({ group, owner: { secret } }: Props): JSX.Element | null {
  const path = `/me/groups/${group.code}`;
  const live = useLive({
    key: path,
    load: () => readOnline<OwnGroup>(path, secret),
    everyMs: OVERVIEW_POLL_MS,
    watching: `${group.members.length} ${group.nicknames}`,
  });
  const removed = live.data?.removed ?? [];
  if (removed.length === 0) return null;
  const marks = namesakeMarks(removed);
  async function allow(player: string): Promise<Failure | void> {
    const address = `/groups/${group.code}/removed/${player}`;
    const answer = await call(address, { method: "DELETE", secret });
    return answer.ok ? live.refresh() : answer;
  }
  return (
    <section class="standings">
      <h2>{say.removed()}</h2>
      <p class="caption">{say.noLinkLetsThemIn()}</p>
      <ul class="rows">
        {removed.map(({ player, name }) => (
          <li key={player} class="actions">
            <span class="who">
              <Name name={name} mark={marks.get(player)} />
            </span>
            <Request>
              {(run) => (
                <button type="button" onClick={() => run(() => allow(player))}>
                  {say.allowBack({ name, unseen })}
                </button>
              )}
            </Request>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What only the owner sees, folded away. */
export function GroupTools(props: Props): JSX.Element {
  const { name, closed, nicknames } = props.group;
  return (
    <details class="card fold">
      <summary>{say.runGroup()}</summary>
      <div class="stack">
        <Request>
          {(run) => (
            <NameForm
              label={say.groupsName()}
              initial={name}
              submit={say.rename()}
              onName={(name) => run(changing(props, { name }))}
            />
          )}
        </Request>
        <Switch
          label={say.closedToNewcomers()}
          on={closed}
          work={changing(props, { closed: !closed })}
        />
        <Switch
          label={say.showMadeUpNicknamesOnly()}
          on={nicknames}
          work={changing(props, { nicknames: !nicknames })}
        />
        <Switch
          label={say.onlyOwnerAddsCourses()}
          on={props.courses.makerOnly}
          work={lettingAdd(props, !props.courses.makerOnly)}
        />
        <SpreadsheetLink group={props.group} path="league.csv" name="league" />
        <Confirmed
          label={say.changeLink()}
          warning={say.yourDevicesAndMembersFollow()}
          work={changing(props, { newLink: true })}
        />
        <Confirmed
          label={say.deleteGroup()}
          warning={say.itsLinkStopsWorking()}
          work={deleting(props)}
        />
        <ContestTools {...props} />
        <RemovedMembers {...props} />
      </div>
    </details>
  );
}
