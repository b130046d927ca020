/** `deno task bench [NAME…]`: runs the benchmarks one after another, each in its own process. */

const ALL = [
  "phone_loading",
  "phone_frames",
  "phone_input",
  "replay",
  "room_load",
  "room_traffic",
  "duel_network",
  "duel_frames",
  "server_reading",
  "server_viewers",
  "server_sending",
  "server_groups",
  "server_league",
  "server_fairness",
  "store_million",
  "host_hiding",
  "dev_reload",
];

for (const name of Deno.args.length > 0 ? Deno.args : ALL) {
  const args = ["run", "-A", new URL(`${name}.ts`, import.meta.url).href];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
  console.log();
}
