/** The arcade's figures, its rules, its backup and the host's devices; and its rooms. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import type { Overview } from "../../protocol/host.ts";
import { LinkCode } from "../share/link_code.tsx";
import { ShareButton } from "../share/share_button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Request } from "../ui/use_request.tsx";
import { ask, counted, type HostFailure, moment } from "./api.ts";

interface Props {
  readonly overview: Overview;
  /** Fetches the overview again. */
  readonly refresh: () => Promise<void>;
}

const PHASES: Readonly<Record<string, string>> = {
  lobby: "Waiting to start",
  playing: "Playing",
  between: "Between rounds",
  podium: "Finished",
};

async function change({ refresh }: Props, path: string, body: object): Promise<HostFailure | void> {
  const answer = await ask(path, body);
  await refresh();
  if (!answer.ok) return answer;
}

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 120) return counted(minutes, "minutes");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? counted(hours, "hours") : counted(Math.floor(hours / 24), "days");
}

function Figures({ overview, refresh }: Props): JSX.Element {
  const figures = {
    "Version": overview.version,
    "Running for": duration(overview.uptimeSeconds),
    "Players in all": overview.players.toLocaleString("en"),
    "Players today": overview.playersToday.toLocaleString("en"),
    "Runs today": overview.runsToday.toLocaleString("en"),
    "Store's size": `${
      (overview.bytes / 1e6).toLocaleString("en", { maximumFractionDigits: 1 })
    } MB`,
    "Last backup": overview.lastBackup ? moment(overview.lastBackup) : "Never",
  };
  // A page is not told when a download ends, so it asks again at the next few likely moments.
  function noteDownload(): void {
    for (const seconds of [1, 5, 30]) setTimeout(refresh, seconds * 1000);
  }
  return (
    <section class="card stack">
      <h2>Figures</h2>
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
        Download a backup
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
      <h2>Players</h2>
      <div>
        {toggle("Nicknames only", "nicknames", nicknames)}
        <p class="caption">Made-up names show in place of typed ones, until you switch this off.</p>
      </div>
      <div>
        {toggle("Invitation only", "invitation", invitation !== null)}
        <p class="caption">
          Newcomers need your link to send scores, or to join a room or a group. Those who are here
          stay.
        </p>
      </div>
      {invitation && (
        <>
          <LinkCode path={path} />
          <a class="button" href={path}>Let this device in</a>
          <div class="actions wide">
            <ShareButton
              path={path}
              title="Invitation"
              text={`Come and play at ${arcadeName()}.`}
            />
            <Request>
              {(run) => (
                <Confirm
                  label="Change the link"
                  warning="The old link will let nobody else in."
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
      <h2>Your devices</h2>
      {devices.map(({ id, name, since }) => (
        <div key={id} class="actions host-item">
          <span>
            {name} {id === device && <mark>This one</mark>}
            <small>{`Since ${moment(since)}`}</small>
          </span>
          <Request>
            {(run) => (
              <Confirm
                label="Sign out"
                about={name}
                warning="It will need a new link from the server to open this page."
                onConfirm={() => run(() => change(props, "/sign-out", { id }))}
              />
            )}
          </Request>
        </div>
      ))}
    </section>
  );
}

export function ArcadeTab(props: Props): JSX.Element {
  return (
    <div class="columns">
      <Figures {...props} />
      <Rules {...props} />
      <Devices {...props} />
    </div>
  );
}

export function RoomsTab(props: Props): JSX.Element {
  const { rooms } = props.overview;
  if (rooms.length === 0) return <p class="caption">There are no rooms just now.</p>;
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
            <small>{`${PHASES[phase]} · ${counted(members, "players")}`}</small>
          </span>
          <Request>
            {(run) => (
              <Confirm
                label="End"
                about={code}
                warning="Everyone is put out of the room, and its results are lost."
                onConfirm={() => run(() => change(props, "/end-room", { id: code }))}
              />
            )}
          </Request>
        </div>
      ))}
    </section>
  );
}
