/** The commands that sign the host's devices in and out, and show and set the arcade's rules. */

import { renderUnicodeCompact } from "uqr";
import * as addresses from "../pages/addresses.ts";
import type { HostRules } from "../protocol/host.ts";
import { notedOrigin } from "../server/http/address.ts";
import { readSettings } from "../server/process/settings.ts";
import { changeRules } from "../server/store/host.ts";
import { LINK_MINUTES, listDevices, makeLink, signOut } from "../server/store/host_devices.ts";
import { readFigures } from "../server/store/host_figures.ts";
import { readRules } from "../server/store/host_rules.ts";
import { type CliCommand, table, UsageError, utc } from "./command.ts";
import { withStore } from "./opening.ts";

/** The address is made only once it is known where the arcade lives. */
async function linkTo(address: () => string): Promise<string> {
  return await notedOrigin(readSettings()) + address();
}

async function ruleRows({ nicknames, invitation }: HostRules): Promise<string[][]> {
  return [
    ["Nicknames only", nicknames ? "on" : "off"],
    ["Invitation only", invitation ? await linkTo(() => addresses.invite(invitation)) : "off"],
  ];
}

function ruleCommand(name: string, rule: keyof HostRules, summary: string): CliCommand {
  return {
    name,
    operands: ["on|off"],
    summary,
    store: true,
    async run([word]): Promise<string> {
      if (word !== "on" && word !== "off") throw new UsageError(`Say on or off, not "${word}".`);
      const rules = await withStore((store) => changeRules(store, { [rule]: word === "on" }));
      return table(await ruleRows(rules));
    },
  };
}

export const hostingCommands: readonly CliCommand[] = [
  {
    name: "host-link",
    operands: [],
    summary: `Print an address that opens /host on one device, within ${LINK_MINUTES} minutes.`,
    store: true,
    async run(): Promise<string> {
      const key = await withStore((store) => makeLink(store));
      const link = await linkTo(() => addresses.host(undefined, key));
      return Deno.stdout.isTerminal()
        ? `${renderUnicodeCompact(link, { border: 2 })}\n\n${link}`
        : link;
    },
  },
  {
    name: "status",
    operands: [],
    summary: "Show the store's figures, the arcade's rules and the host's devices.",
    store: true,
    run: () =>
      withStore(async (store) => {
        const figures = await readFigures(store, readSettings());
        const devices = await listDevices(store);
        return table([
          ["Players in all", String(figures.players)],
          ["Players today", String(figures.playersToday)],
          ["Runs today", String(figures.runsToday)],
          ["Store's size", `${(figures.bytes / 1e6).toFixed(1)} MB`],
          ["Last backup", figures.lastBackup ? `${utc(figures.lastBackup)} UTC` : "never"],
          ...await ruleRows(await store.read(readRules)),
          ...devices.map((
            { id, name, since },
          ) => [`Device ${id}`, `${name}, since ${utc(since)} UTC`]),
        ]);
      }),
  },
  {
    name: "sign-out",
    operands: ["DEVICE"],
    summary: "Close /host to a device that `status` lists.",
    store: true,
    async run([id]): Promise<string> {
      await withStore((store) => signOut(store, id));
      return `The device ${id} is signed out.`;
    },
  },
  ruleCommand("nicknames-only", "nicknames", "Show made-up names in place of typed ones."),
  ruleCommand(
    "invitation-only",
    "invitation",
    "Take newcomers only by a link. Each `on` makes a new one.",
  ),
];
