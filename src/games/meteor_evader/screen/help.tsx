/** Meteor Evader's page of Help. */

import type { JSX } from "preact";
import type { Words } from "../../../stage/commands.ts";
import { SpriteIcon } from "../../../stage/sprite_icon.tsx";
import { rocks } from "./rocks.ts";
import { arrow, ship } from "./sprites.ts";

export function help({ device }: Words): JSX.Element {
  return (
    <>
      <h3>Last as long as you can</h3>
      <p>
        Meteors fly in from all four edges. One hit ends the game and stops the timer. Your longest
        time is kept.
      </p>
      <ul class="legend">
        <li>
          <SpriteIcon sprite={ship} />Your ship. It cannot leave the field.
        </li>
        <li>
          <SpriteIcon sprite={rocks[0][0]} />A meteor. It flies straight, and its tail is harmless.
        </li>
        <li>
          <SpriteIcon sprite={arrow} />A meteor is about to come in here, flying this way.
        </li>
      </ul>
      <h3>Waves</h3>
      <p>
        A new wave comes every 5 seconds, with one more meteor than the last, and a little faster.
        Most cross the middle, but no corner is safe.
      </p>
      <h3>Flying</h3>
      <p>
        {device === "touch" &&
          "Drag anywhere, best off the field so that your thumb hides nothing. Lift and land again as you like: the ship stays put. "}
        Fingers, keys and sticks all have the same top speed.
      </p>
    </>
  );
}
