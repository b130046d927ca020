/** The top of a board, a run or a group: a picture, a title, and what to do next. */

import type { ComponentChildren, JSX } from "preact";
import type { About } from "../../engine/about.ts";
import * as addresses from "../addresses.ts";
import { Poster } from "../poster.tsx";

interface Props {
  readonly game?: About;
  /** A course's id. Its picture takes the place of the game's. */
  readonly course?: string;
  readonly title: ComponentChildren;
  /** One line under the title. */
  readonly detail: ComponentChildren;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

export function Hero({ game, course, title, detail, children }: Props): JSX.Element {
  return (
    <div class="hero">
      {course
        ? <img class="poster" src={addresses.coursePicture(course)} alt="" />
        : game && <Poster game={game} />}
      <div>
        <h1>{title}</h1>
        <p class="caption">{detail}</p>
      </div>
      {children && <div class="actions wide">{children}</div>}
    </div>
  );
}
