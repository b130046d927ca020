/** The card that remaps keys, and says why a key was not taken or what else it changed. */

import { Fragment, type JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { layoutKnown } from "../../stage/device.ts";
import { keyRefusal } from "../../stage/key_refusal.ts";
import { type Binding, DEFAULT_KEYS, keyName, rebind } from "../../stage/keys.ts";
import { prefer, preferences } from "../data/preferences.ts";
import { say } from "./words.ts";
import { addStyles } from "../ui/add_styles.ts";
import styles from "./key_list.css" with { type: "text" };

addStyles(styles);

const LABELS: Readonly<Record<Binding, string>> = {
  up0: say.upP1(),
  left0: say.leftP1(),
  down0: say.downP1(),
  right0: say.rightP1(),
  up1: say.upP2(),
  left1: say.leftP2(),
  down1: say.downP2(),
  right1: say.rightP2(),
  Space: say.doubleSpeed(),
  action1: say.doubleSpeedP2(),
  Y: say.shield(),
  H: say.haste(),
  pause: say.pause(),
};

const BINDINGS = Object.keys(LABELS) as Binding[];

/** A sentence that stands under one binding's button. */
interface Note {
  readonly binding: Binding;
  readonly text: string;
  readonly refused?: boolean;
}

export function KeysCard(): JSX.Element {
  const [asking, setAsking] = useState<Binding>();
  const [note, setNote] = useState<Note>();
  const [, setLayoutKnown] = useState(false);
  useEffect(() => void layoutKnown.then(() => setLayoutKnown(true)), []);
  const keys = { ...DEFAULT_KEYS, ...preferences().keys };

  function ask(binding?: Binding): void {
    setAsking(binding);
    setNote(undefined);
  }

  function take(binding: Binding, event: KeyboardEvent): void {
    if (event.key !== "Tab") event.preventDefault();
    if (event.repeat) return;
    ask(undefined);
    if (event.key === "Escape") return;
    const refusal = keyRefusal(keys, binding, event);
    if (refusal) return setNote({ binding, text: refusal, refused: true });
    const changed = rebind(keys, binding, event);
    prefer({ keys: changed });
    const other = BINDINGS.find((other) => other !== binding && changed[other] !== keys[other]);
    if (!other) return;
    const text = say.keyMoved({ job: LABELS[other], key: keyName(changed[other]) });
    setNote({ binding, text });
  }

  useLayoutEffect(() => {
    if (!asking) return;
    const listener = (event: KeyboardEvent): void => take(asking, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [asking]);

  function reset(): void {
    ask(undefined);
    prefer({ keys: {} });
  }

  const remapped = BINDINGS.some((binding) => keys[binding] !== DEFAULT_KEYS[binding]);
  return (
    <section class="card stack">
      <h2>{say.keys()}</h2>
      <p class="caption">
        {say.chooseOneThenPress()}
      </p>
      <div class="key-list">
        {BINDINGS.map((binding) => (
          <Fragment key={binding}>
            <button type="button" onClick={() => ask(asking === binding ? undefined : binding)}>
              {LABELS[binding]}{" "}
              {asking === binding ? <i>{say.pressKey()}</i> : <kbd>{keyName(keys[binding])}</kbd>}
            </button>
            {note?.binding === binding && (
              <p class={note.refused ? "problem" : "caption"} role="alert">{note.text}</p>
            )}
          </Fragment>
        ))}
      </div>
      <button type="button" disabled={!remapped} onClick={reset}>{say.resetKeys()}</button>
    </section>
  );
}
