/** A list of players by place, whose rows slide when the order changes. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SLIDE_MS = 350;

export interface StandingRow {
  readonly player: string;
  readonly name: string;
  /** Left out for a run that takes no place. */
  readonly place?: number;
  readonly figure: string;
  /** A word or two beside the name. */
  readonly note?: string;
  /** They are out of the round. */
  readonly faded?: boolean;
  /** Follows the figure. */
  readonly extra?: ComponentChildren;
}

interface RowProps {
  readonly row: StandingRow;
  readonly index: number;
  readonly own: boolean;
  readonly marked: boolean;
}

function Row({ row, index, own, marked }: RowProps): JSX.Element {
  const element = useRef<HTMLLIElement>(null);
  const shownAt = useRef<{ x: number; y: number }>(null);
  useLayoutEffect(() => {
    const { offsetLeft: x, offsetTop: y } = element.current!;
    const from = shownAt.current;
    shownAt.current = { x, y };
    // A row that changes its column would cross all the others.
    if (from?.x !== x || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const transform = [`translateY(${from.y - y}px)`, "none"];
    element.current!.animate({ transform }, { duration: SLIDE_MS, easing: "ease-out" });
  }, [index]);
  return (
    <li
      ref={element}
      data-standing={marked ? row.player : undefined}
      data-faded={row.faded ? "" : undefined}
      aria-current={own || undefined}
    >
      <span class="rank" data-rank={row.place} translate={false}>{row.place ?? "–"}</span>
      <bdi translate={false}>{row.name}</bdi>
      {row.note && <small>{row.note}</small>}
      <b translate={false}>{row.figure}</b>
      {row.extra}
    </li>
  );
}

interface Props {
  /** Best first. */
  readonly rows: readonly StandingRow[];
  /** Their row is marked, and is shown even beyond `most`. */
  readonly you?: string | null;
  readonly most?: number;
  /** On a big screen, the rows shrink until they fit in this many columns. */
  readonly columns?: number;
  /** False for a second list beside the one that is marked `data-standing`. */
  readonly marked?: boolean;
}

export function Standings(props: Props): JSX.Element {
  const { rows, you, most = Infinity, columns = 1, marked = true } = props;
  const shown = rows.filter(({ player }, index) => index < most || player === you);
  return (
    <ol class="places" style={{ "--rows": Math.ceil(shown.length / columns) }}>
      {shown.map((row, index) => (
        <Row key={row.player} row={row} index={index} own={row.player === you} marked={marked} />
      ))}
    </ol>
  );
}
