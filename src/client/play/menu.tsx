/** The numbered menu that every game has, and the pages that it opens. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../pages/icon.tsx";
import { deviceInUse, wordsFor } from "../../stage/device.ts";
import { isPauseKey, isPlainKey } from "../../stage/keyboard.ts";
import { navigate, useLayer } from "../ui/navigation.ts";
import { ControlList } from "../game/control_list.tsx";
import { HighScores } from "./high_scores.tsx";
import { type LoadedMode, seatingFor } from "../game/loaded_mode.ts";

export interface Choice {
  readonly label: string;
  readonly act: () => void;
}

interface Props {
  readonly loaded: LoadedMode;
  /** The class of the front page. */
  readonly kind: string;
  readonly onStart: () => void;
  /** Adds `5` Continue. */
  readonly onContinue?: () => void;
  /** Hears no key and no finger while true. */
  readonly deaf?: boolean;
  /** The front page, given the choices in the order of their numbers. */
  readonly children: (choices: readonly Choice[]) => ComponentChildren;
}

function Help({ loaded: { screen, mode } }: { loaded: LoadedMode }): JSX.Element {
  const seating = seatingFor(screen, mode.players);
  const device = deviceInUse();
  return (
    <div class="help columns">
      <section class="card stack">{screen.help(wordsFor(seating, 0))}</section>
      <section class="card stack">
        <h3>Controls</h3>
        <ControlList device={device} seating={seating} />
        {device !== "keys" && (
          <>
            <h3>With a keyboard</h3>
            <ControlList device="keys" seating={seating} />
          </>
        )}
      </section>
    </div>
  );
}

/** The arrow keys walk through a sheet's buttons. */
function moveFocus(sheet: HTMLElement, step: number): void {
  const targets = [...sheet.querySelectorAll<HTMLElement>("a, button")];
  targets.at((targets.indexOf(document.activeElement as HTMLElement) + step) % targets.length)
    ?.focus();
}

export function Menu({ loaded, kind, onStart, onContinue, deaf, children }: Props): JSX.Element {
  const [page, setPage] = useState<"High scores" | "Help">();
  const sheet = useRef<HTMLDivElement>(null);
  useLayer(page !== undefined, () => setPage(undefined));
  const exit = (): void => navigate("/");
  const choices: Choice[] = [
    { label: "Start a new game", act: onStart },
    { label: "See high-scores", act: () => setPage("High scores") },
    { label: "Help", act: () => setPage("Help") },
    { label: "Exit", act: exit },
    ...onContinue ? [{ label: "Continue", act: onContinue }] : [],
  ];

  function onKey(event: KeyboardEvent): void {
    if (deaf || event.defaultPrevented || !isPlainKey(event)) return;
    if (document.querySelector("dialog[open]")) return;
    // On AZERTY the digit keys type other signs, so their places count too.
    const digit = /^(?:Digit|Numpad)?(\d)$/.exec(/\d/.test(event.key) ? event.key : event.code)
      ?.[1];
    const step = page ? undefined : { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const back = page ? () => setPage(undefined) : onContinue ?? (event.key === "Escape" && exit);
    const act = digit
      ? choices[Number(digit) - 1]?.act
      : step
      ? () => moveFocus(sheet.current!, step)
      : isPauseKey(event, seatingFor(loaded.screen, 1)) && back;
    if (!act) return;
    event.preventDefault();
    act();
  }

  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  useLayoutEffect(() => {
    sheet.current!.scrollTo(0, 0);
    sheet.current!.querySelector<HTMLElement>(page ? "button" : ".primary")
      ?.focus({ preventScroll: true });
  }, [page, deaf]);

  return (
    <div class={`sheet ${page ? "page" : kind}`} ref={sheet} inert={deaf}>
      {page
        ? (
          <div class="stack">
            <header class="actions">
              <button
                type="button"
                class="round"
                aria-label="Back"
                onClick={() => setPage(undefined)}
              >
                <Icon name="back" />
              </button>
              <h1>{page}</h1>
            </header>
            <h2 class="caption">{loaded.game.title}: {loaded.mode.title}</h2>
            {page === "Help" ? <Help loaded={loaded} /> : <HighScores loaded={loaded} />}
          </div>
        )
        : children(choices)}
    </div>
  );
}

/** The choices as buttons. The likeliest one is marked, and has the focus. */
export function Choices({ choices }: { choices: readonly Choice[] }): JSX.Element {
  const likeliest = choices[4] ?? choices[0];
  return (
    <div class="choices">
      {choices.map((choice, index) => (
        <button
          key={choice.label}
          type="button"
          class={choice === likeliest ? "primary" : undefined}
          onClick={choice.act}
        >
          <kbd>{index + 1}</kbd> {choice.label}
        </button>
      ))}
    </div>
  );
}
