/** A thousand players in rooms on one server, against a hundred; and the cost of a huge message. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { stepsIn } from "../../src/engine/round.ts";
import { tempFolder } from "../server/databases.ts";
import { runServer, serverPid } from "../server/server_process.ts";
import { quantile, reportAtMost, whole } from "./report.ts";
import { fillRoom } from "./room_crowd.ts";

const MEASURED_SECONDS = 15;
const ROUND_SECONDS = 30;

const proc = ({ pid }, file) => Deno.readTextFileSync(`/proc/${serverPid(pid)}/${file}`);
const megabytes = (server, field) =>
  proc(server, "status").match(`${field}:\\s*(\\d+)`)[1] * 1024 / 1e6;

function processorMs(server) {
  const fields = proc(server, "stat").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

async function measure(roomCount) {
  using folder = tempFolder();
  await using server = await runServer({ dataDir: folder.path });
  const delays = [];
  const seen = new WeakMap();
  let measuring = false;

  /** Every step counts, from the moment of its input: its wait on the phone is included. */
  function onScreen({ line }) {
    const inputs = line.inputs();
    if (!inputs) return;
    const clock = stepsIn(performance.timeOrigin + performance.now() - inputs.round.startsAt);
    for (const seat of inputs.round.players.keys()) {
      const log = inputs.read(seat);
      for (let step = seen.get(log) ?? 0; measuring && step < log.length; step++) {
        delays.push((clock - step - 1) * 1000 / 60);
      }
      seen.set(log, log.length);
    }
  }

  const rooms = [];
  while (rooms.length < roomCount) {
    rooms.push(await fillRoom(server.origin, { seconds: ROUND_SECONDS, onScreen }));
  }
  for (const room of rooms) await room.start();
  const { screen } = rooms.at(-1);
  await sleep(screen.state.view.round.startsAt - screen.now() + 3000);

  const polls = [];
  const [began, spent, sent] = [performance.now(), processorMs(server), processorMs(Deno)];
  measuring = true;
  while (performance.now() - began < MEASURED_SECONDS * 1000) {
    const asked = performance.now();
    await server.read("/boards/snake/single");
    polls.push(performance.now() - asked);
    await sleep(200);
  }
  measuring = false;
  const share = (processorMs(server) - spent) / (performance.now() - began);
  const senderShare = (processorMs(Deno) - sent) / (performance.now() - began);
  const playing = rooms.reduce((sum, room) => sum + room.playing(), 0);
  for (const room of rooms) room.close();
  assert.equal(playing, roomCount * 50, "Some players were out or silent before the end.");
  const [ofServer, ofSender] = [share, senderShare].map((part) => whole(part * 100));
  console.log(
    `  ${
      whole(playing)
    } players: the server took ${ofServer} % of a core, the sender ${ofSender} %`,
  );
  return { delays, polls, share, playing, peak: megabytes(server, "VmHWM") };
}

/** How far the server's memory rises while one connection sends it 60 MB. */
async function costOfMessage(pieces) {
  using folder = tempFolder();
  await using server = await runServer({ dataDir: folder.path });
  const room = await fillRoom(server.origin, { seconds: ROUND_SECONDS, players: 1 });
  await sleep(1000);
  Deno.writeTextFileSync(`/proc/${serverPid(server.pid)}/clear_refs`, "5");
  const before = megabytes(server, "VmHWM");
  const socket = new WebSocket(`${server.origin}/api/v1/rooms/${room.code}/socket`);
  const closed = new Promise((resolve) => socket.on("close", resolve).on("error", () => {}));
  await once(socket, "open");
  const piece = " ".repeat(60e6 / pieces);
  for (let sent = 1; sent <= pieces; sent++) socket.send(piece, { fin: sent === pieces });
  await closed;
  room.close();
  return megabytes(server, "VmHWM") - before;
}

console.log(`Rooms of 50 and a big screen, over ${MEASURED_SECONDS} s of Meteor Evader`);
const [few, many] = [await measure(2), await measure(20)];
const [ms, mb] = [{ most: 250, unit: " ms" }, { unit: " MB" }];
const median = `${whole(many.delays.length)} inputs, median ${
  whole(quantile(many.delays, 0.5))
} ms`;
reportAtMost("1,000: input to big screen, p99", quantile(many.delays, 0.99), ms, median);
reportAtMost("1,000: memory", many.peak, { ...mb, most: 300 });
reportAtMost("1,000: the slowest read of a board", Math.max(...many.polls), ms);
const [ofFew, ofMany] = [few, many].map(({ share, playing }) => share * 1000 / playing);
const each = `${ofMany.toFixed(2)} ms a second among 1,000, ${ofFew.toFixed(2)} among 100`;
reportAtMost("Processor time per player", ofMany / ofFew, { most: 1.5 }, each);
reportAtMost("A 60 MB message, whole", await costOfMessage(1), { ...mb, most: 10 });
reportAtMost("A 60 MB message, in 6,000 pieces", await costOfMessage(6000), { ...mb, most: 10 });
