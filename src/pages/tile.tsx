/** A large link with a picture, for the few ways on from a place. */

import type { JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  readonly href: string;
  readonly icon: IconName;
  readonly title: string;
  readonly detail?: string;
}

export function Tile({ href, icon, title, detail }: Props): JSX.Element {
  return (
    <a class={`card way way-${icon}`} href={href}>
      <Icon name={icon} />
      <div>
        <h2>{title}</h2>
        {detail && <p>{detail}</p>}
      </div>
    </a>
  );
}
