/** The human-like player's eyes and thumb, with no plan of its own: it does what the coach says. */

import { SKILLS, ticksOf } from "../../../src/engine/human.ts";
import { createRandom } from "../../../src/engine/random.ts";
import { PRESS } from "../../../src/games/dodge_em/rules/input.ts";
import { createThumb } from "../../../src/games/dodge_em/players/human_thumb.ts";

/** `coach(state)` gives the tip on show. At `speed` 0.5, two of the player's ticks pass in one. */
export function pupil(coach, speed = 1) {
  return ({ seed, skill }) => {
    const thumb = createThumb(createRandom(seed + 1), SKILLS[skill]);
    const lateTicks = ticksOf(SKILLS[skill].lateMs);
    const tips = [];
    const landed = [];
    let owed = 0;
    return {
      input(state) {
        const shown = coach(state);
        for (owed += 1 / speed; owed >= 1; owed--) {
          const tip = tips.push(shown) > lateTicks ? tips.shift() : undefined;
          // It has to see what its last press did before it believes another tip.
          if (tip?.direction && thumb.rested() > lateTicks + 1 / speed) {
            thumb.press(PRESS[tip.direction]);
            if (tip.text.includes("twice")) thumb.press(PRESS[tip.direction]);
          }
          const press = thumb.tick();
          if (press) landed.push(press);
        }
        return landed.shift() ?? 0;
      },
    };
  };
}
