/** Meteor Evader's page of Help. */

import type { JSX } from "preact";
import type { Words } from "../../../stage/commands.ts";
import { SpriteIcon } from "../../../stage/sprite_icon.tsx";
import { rocks } from "./rocks.ts";
import { arrow, ship } from "./sprites.ts";
import { say } from "./words.ts";

export function howToFly({ device, steer }: Words): string {
  return device === "touch" ? say.dragToFly() : say.steerToFly({ steer });
}

export function summary(words: Words): string[] {
  return [howToFly(words), say.oneHit(), say.lastLong()];
}

export function help({ device }: Words): JSX.Element {
  return (
    <>
      <h3>{say.rules()}</h3>
      <ul class="legend">
        <li>
          <SpriteIcon sprite={ship} />
          {say.helpShip()}
        </li>
        <li>
          <SpriteIcon sprite={rocks[0][0]} />
          {say.helpMeteor()}
        </li>
        <li>
          <SpriteIcon sprite={arrow} />
          {say.helpMarker()}
        </li>
      </ul>
      <p>{say.helpWaves()}</p>
      {device === "touch" && <p>{say.helpThumb()}</p>}
    </>
  );
}
