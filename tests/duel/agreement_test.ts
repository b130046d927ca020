import assert from "node:assert/strict";
import * as fc from "fast-check";
import { decodeReplay, encodeReplay } from "../../src/engine/replay.ts";
import { replayOf } from "../../src/engine/run.ts";
import { verify, verifyPartial } from "../../src/engine/verify.ts";
import { games } from "../../src/games/rules.ts";
import { DUELS, fumbling } from "./players.ts";
import { simulateDuel } from "./simulation.ts";

const trouble = fc.oneof(
  fc.record({ kind: fc.constant("stall"), at: fc.nat(15_000), ms: fc.nat(2000) }),
  fc.record({ kind: fc.constantFrom("cut", "reload"), at: fc.nat(15_000), ms: fc.nat(5000) }),
  fc.record({ kind: fc.constant("cut"), at: fc.nat(60_000), ms: fc.constant(31_000) }),
);

const line = fc.record({
  roundTripMs: fc.nat(400),
  jitterMs: fc.nat(100),
  rate: fc.constantFrom(0.99, 1, 1.01),
  frameMs: fc.constantFrom(1000 / 120, 1000 / 60, 1000 / 30),
  troubles: fc.array(trouble, { maxLength: 4 }),
});

for (const { game, mode } of DUELS) {
  Deno.test(`${game.about.id}: two phones, a watcher and the referee end alike on any network`, () => {
    const endings = new Set();
    const property = fc.property(fc.nat(), fc.tuple(line, line, line), (seed, lines) => {
      const source = (seat) => fumbling(game, mode, seat, seed);
      const { referee, phones, refusals } = simulateDuel({ game, mode, seed, lines, source })
        .play();
      const result = referee.result();
      assert.ok(result);
      assert.deepEqual(refusals, []);
      const replay = encodeReplay(replayOf(referee.run));
      for (const { client, sent } of phones) {
        assert.deepEqual(client.result(), result);
        assert.deepEqual(client.scene().state, referee.run.state);
        assert.equal(encodeReplay(replayOf(client.run)), replay);
        assert.ok(sent.every((message) => message.mismatch === undefined));
      }
      assert.deepEqual(verifyPartial(games, decodeReplay(replay)).state, referee.run.state);
      if (!result.forfeit) assert.equal(verify(games, decodeReplay(replay)).winner, result.winner);
      endings.add(result.forfeit);
    });
    fc.assert(property, { seed: 17, numRuns: Number(Deno.env.get("DUELS") ?? 25) });
    assert.equal(endings.size, 2, "some duels are played out, and some are forfeited");
  });
}
