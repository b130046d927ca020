/** A part of Help: a heading, a few words, and a list of pictures that are explained. */

import type { JSX } from "preact";
import { SpriteIcon } from "../../../stage/sprite_icon.tsx";
import type { Sprite } from "../../../stage/view.ts";

export type Entry = readonly [picture: Sprite, text: string];

export function section(title: string, text: string, entries: readonly Entry[] = []): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <p>{text}</p>
      {entries.length > 0 && (
        <ul class="legend">
          {entries.map(([picture, words]) => (
            <li key={words}>
              <SpriteIcon sprite={picture} />
              {words}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
