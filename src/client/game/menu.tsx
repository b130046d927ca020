/** The numbered menu that every game has, and the pages that it opens. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say as common } from "../../engine/words.ts";
import * as addresses from "../../pages/addresses.ts";
import { Icon, type IconName } from "../../pages/icon.tsx";
import { Poster } from "../../pages/poster.tsx";
import { deviceInUse, wordsFor } from "../../stage/device.ts";
import { isPauseKey, isPlainKey } from "../../stage/keyboard.ts";
import { menuNumber } from "../../stage/keys.ts";
import { addStyles } from "../ui/add_styles.ts";
import { navigate, useLayer } from "../ui/navigation.ts";
import { ControlList } from "./control_list.tsx";
import { type LoadedMode, seatingFor } from "./loaded_mode.ts";
import endStyles from "./end_sheet.css" with { type: "text" };
import sheetStyles from "./sheets.css" with { type: "text" };
import { say } from "./words.ts";

addStyles(sheetStyles + endStyles);

/** The end of a game ignores the thumb that was still steering. */
const DEAF_MS = 400;

export interface Choice {
  readonly label: string;
  readonly icon: IconName;
  readonly act: () => void;
}

interface Props {
  readonly loaded: LoadedMode;
  /** The class of the front page. */
  readonly kind: "front" | "pause" | "end";
  readonly onStart: () => void;
  /** Adds `5` Continue. */
  readonly onContinue?: () => void;
  /** Left out, Exit leads home. */
  readonly onExit?: () => void;
  /** The page of high scores. */
  readonly scores?: ComponentChildren;
  /** A page of further things, which the front page can open. */
  readonly more?: (choices: readonly Choice[]) => ComponentChildren;
  /** The front page, given the choices in the order of their numbers. */
  readonly children: (choices: readonly Choice[], openMore: () => void) => ComponentChildren;
}

function Help({ loaded: { game, screen, mode } }: { loaded: LoadedMode }): JSX.Element {
  const seating = seatingFor(screen, mode.players);
  const device = deviceInUse();
  const words = wordsFor(seating, 0);
  return (
    <div class="help columns">
      <div class="help-opening">
        <Poster game={game} lively />
        {screen.summary && (
          <ul class="summary">{screen.summary(words).map((line) => <li key={line}>{line}</li>)}</ul>
        )}
      </div>
      <section class="card stack">{screen.help(words)}</section>
      <section class="card stack">
        <h3>{say.controls()}</h3>
        <ControlList device={device} seating={seating} />
        {device !== "keys" && (
          <div class="stack">
            <h3>{say.withKeyboard()}</h3>
            <ControlList device="keys" seating={seating} />
          </div>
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

export function Menu(props: Props): JSX.Element {
  const { loaded, kind, onStart, onContinue, onExit, scores, more, children } = props;
  const [deaf, setDeaf] = useState(kind === "end");
  useEffect(() => {
    const timer = setTimeout(setDeaf, DEAF_MS, false);
    return () => clearTimeout(timer);
  }, []);
  const [page, setPage] = useState<"scores" | "help" | "more">();
  const sheet = useRef<HTMLDivElement>(null);
  useLayer(page !== undefined, () => setPage(undefined));
  const exit = onExit ?? ((): void => navigate(addresses.home()));
  const choices: Choice[] = [
    { label: say.start(), icon: onContinue ? "again" : "play", act: onStart },
    { label: say.seeScores(), icon: "trophy", act: () => setPage("scores") },
    { label: say.help(), icon: "help", act: () => setPage("help") },
    { label: say.exit(), icon: "home", act: exit },
    ...onContinue ? [{ label: say.continue(), icon: "play", act: onContinue } as const] : [],
  ];

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const seating = seatingFor(loaded.screen, 1);
    const number = menuNumber(event, seating.keys);
    if (number) return event.repeat ? undefined : choices[number - 1]?.act;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !page) return () => moveFocus(sheet.current!, step);
    if (!isPauseKey(event, seating)) return undefined;
    if (page) return () => setPage(undefined);
    return onContinue ?? (event.key === "Escape" ? exit : undefined);
  }

  function onKey(event: KeyboardEvent): void {
    if (deaf || event.defaultPrevented || !isPlainKey(event)) return;
    const act = !document.querySelector("dialog[open]") && actionOf(event);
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
                aria-label={say.back()}
                onClick={() => setPage(undefined)}
              >
                <Icon name="back" />
              </button>
              <h1>{say.page({ page })}</h1>
            </header>
            <h2 class="caption">
              {common.fullTitle({ game: loaded.game.title, mode: loaded.mode.title })}
            </h2>
            {page === "help" && <Help loaded={loaded} />}
            {page === "scores" && (scores ?? <p class="card">{say.noBoard()}</p>)}
            {page === "more" && <div class="stack more">{more?.(choices)}</div>}
          </div>
        )
        : children(choices, () => setPage("more"))}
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
          <Icon name={choice.icon} />
          <kbd>{index + 1}</kbd> {choice.label}
        </button>
      ))}
    </div>
  );
}

/** Opens a menu's page of further things. `marked` says that something new waits there. */
export function MoreButton(props: { onClick: () => void; marked?: boolean }): JSX.Element {
  return (
    <button type="button" class={props.marked ? "marked" : undefined} onClick={props.onClick}>
      <Icon name="more" />
      {say.more()}
    </button>
  );
}
