/** After a crash the whole screen is one button, so the next try is a tap or a key away. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../pages/icon.tsx";
import { isPauseKey, isPlainKey } from "../../stage/keyboard.ts";
import { type LoadedMode, seatingFor } from "../game/loaded_mode.ts";
import { say } from "./words.ts";

/** A press that begins sooner was still meant to steer. */
const DEAF_MS = 250;

/** These move the focus, or press what has it. */
const FOCUS_KEYS = ["Tab", "Shift", "Enter", " "];

interface Props {
  readonly loaded: LoadedMode;
  readonly title: string;
  /** The button's words. */
  readonly label: string;
  readonly onAgain: () => void;
  readonly onMenu: () => void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

const isOnControl = ({ target }: Event): boolean => !!(target as Element).closest("a, button");

export function AgainPrompt(props: Props): JSX.Element {
  const { loaded, title, label, onAgain, onMenu, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  const shownAt = useRef(performance.now());
  const pressed = useRef(false);
  const isMeant = ({ timeStamp }: Event): boolean => timeStamp - shownAt.current > DEAF_MS;

  function onKey(event: KeyboardEvent): void {
    if (!isPlainKey(event) || /^F\d/.test(event.key)) return;
    if (event.repeat || !isMeant(event)) return event.preventDefault();
    if (FOCUS_KEYS.includes(event.key) && document.activeElement !== document.body) return;
    event.preventDefault();
    if (isPauseKey(event, seatingFor(loaded.screen, 1))) onMenu();
    else onAgain();
  }

  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  useLayoutEffect(() => button.current!.focus({ preventScroll: true }), []);

  return (
    <div
      class="again-prompt"
      onPointerDown={(event) => pressed.current = isMeant(event)}
      // A swipe counts too, and makes no click. A tap's click must not land on the next screen.
      onPointerUp={(event) => pressed.current && !isOnControl(event) && onAgain()}
      onTouchStart={(event) => isOnControl(event) || event.preventDefault()}
      onClickCapture={(event) => event.detail > 0 && !pressed.current && event.stopPropagation()}
    >
      <button type="button" class="round" aria-label={say.menu()} onClick={onMenu}>
        <Icon name="pause" />
      </button>
      <div>
        <div class="actions">
          <p role="status">{title}</p>
          {children}
        </div>
        <button type="button" class="primary again" ref={button} onClick={onAgain}>{label}</button>
      </div>
    </div>
  );
}
