/** The arcade's figures, its rules, its backup and the host's devices; and its rooms. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import type { Overview } from "../../protocol/host.ts";
import { formatNumber } from "../../words/intl.ts";
import { LinkCode } from "../share/link_code.tsx";
import { ShareButton } from "../share/share_button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Request } from "../ui/use_request.tsx";
import { ask, type HostFailure, moment } from "./api.ts";
import { type SetUp, SetUpCard } from "./set_up.tsx";
import { say } from "./words.ts";

interface Props {
  readonly overview: Overview;
  /** Fetches the overview again. */
  readonly refresh: () => Promise<void>;
}

async function change({ refresh }: Props, path: string, body: object): Promise<HostFailure | void> {
  const answer = await ask(path, body);
  await refresh();
  if (!answer.ok) return answer;
}

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const [count, unit] = minutes < 120
    ? [minutes, "minute"]
    : hours < 48
    ? [hours, "hour"]
    : [Math.floor(hours / 24), "day"];
  return formatNumber(count, { style: "unit", unit, unitDisplay: "long" });
}

function Figures({ overview, refresh }: Props): JSX.Element {
  const figures = {
    [say.version()]: overview.version,
    [say.runningFor()]: duration(overview.uptimeSeconds),
    [say.playersInAll()]: formatNumber(overview.players),
    [say.playersToday()]: formatNumber(overview.playersToday),
    [say.runsToday()]: formatNumber(overview.runsToday),
    [say.storeSize()]: formatNumber(overview.bytes / 1e6, {
      style: "unit",
      unit: "megabyte",
      maximumFractionDigits: 1,
    }),
    [say.lastBackup()]: overview.lastBackup ? moment(overview.lastBackup) : say.never(),
  };
  // A page is not told when a download ends, so it asks again at the next few likely moments.
  function noteDownload(): void {
    for (const seconds of [1, 5, 30]) setTimeout(refresh, seconds * 1000);
  }
  return (
    <section class="card stack">
      <h2>{say.figures()}</h2>
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd translate={false}>{figure}</dd>
          </div>
        ))}
      </dl>
      <a
        class="button"
        href={addresses.hostApi("/backup")}
        download="swerve.db"
        onClick={noteDownload}
      >
        {say.downloadBackup()}
      </a>
    </section>
  );
}

function Rules(props: Props): JSX.Element {
  const { nicknames, invitation } = props.overview;
  const path = addresses.invite(invitation ?? "");
  function toggle(label: string, rule: "nicknames" | "invitation", on: boolean): JSX.Element {
    return (
      <Request>
        {(run) => (
          <button
            type="button"
            class="switch"
            role="switch"
            aria-checked={on}
            onClick={() => run(() => change(props, "/rules", { [rule]: !on }))}
          >
            {label}
          </button>
        )}
      </Request>
    );
  }
  return (
    <section class="card stack">
      <h2>{say.players()}</h2>
      <div>
        {toggle(say.nicknamesOnly(), "nicknames", nicknames)}
        <p class="caption">{say.nicknamesAbout()}</p>
      </div>
      <div>
        {toggle(say.invitationOnly(), "invitation", invitation !== null)}
        <p class="caption">{say.invitationAbout()}</p>
      </div>
      {invitation && (
        <>
          <LinkCode path={path} />
          <a class="button" href={path}>{say.letThisDeviceIn()}</a>
          <div class="actions wide">
            <ShareButton
              path={path}
              title={say.invitation()}
              text={say.invitationText({ arcade: arcadeName() })}
            />
            <Request>
              {(run) => (
                <Confirm
                  label={say.changeLink()}
                  warning={say.changeLinkWarning()}
                  onConfirm={() => run(() => change(props, "/rules", { invitation: true }))}
                />
              )}
            </Request>
          </div>
        </>
      )}
    </section>
  );
}

function Devices(props: Props): JSX.Element {
  const { devices, device } = props.overview;
  return (
    <section class="card stack">
      <h2>{say.yourDevices()}</h2>
      {devices.map(({ id, name, since }) => (
        <div key={id} class="actions host-item">
          <span>
            {name} {id === device && <mark>{say.thisDevice()}</mark>}
            <small>{say.since({ moment: moment(since) })}</small>
          </span>
          <Request>
            {(run) => (
              <Confirm
                label={say.signOut()}
                about={name}
                warning={say.signOutWarning()}
                onConfirm={() => run(() => change(props, "/sign-out", { id }))}
              />
            )}
          </Request>
        </div>
      ))}
    </section>
  );
}

export function ArcadeTab(props: Props & { readonly setUp: SetUp }): JSX.Element {
  return (
    <div class="columns">
      {props.setUp.faulty && <SetUpCard {...props.setUp} />}
      <Figures {...props} />
      <Rules {...props} />
      <Devices {...props} />
      {!props.setUp.faulty && <SetUpCard {...props.setUp} />}
    </div>
  );
}

export function RoomsTab(props: Props): JSX.Element {
  const { rooms } = props.overview;
  if (rooms.length === 0) return <p class="caption">{say.noRooms()}</p>;
  return (
    <section class="card stack">
      {rooms.map(({ code, phase, members, makerName }) => (
        <div key={code} class="actions host-item">
          <span>
            <a
              href={addresses.room(code, { view: "big" })}
              target="_blank"
              rel="noopener"
              translate={false}
            >
              {code}
            </a>{" "}
            <bdi translate={false}>{makerName}</bdi>
            <small>{`${say.roomPhase({ phase })} · ${say.roomPlayers({ count: members })}`}</small>
          </span>
          <Request>
            {(run) => (
              <Confirm
                label={say.end()}
                about={code}
                warning={say.endWarning()}
                onConfirm={() => run(() => change(props, "/end-room", { id: code }))}
              />
            )}
          </Request>
        </div>
      ))}
    </section>
  );
}
