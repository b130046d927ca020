/** Asks for a name, a player's or a group's, and says what is wrong with a bad one. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameProblem, normalizeName } from "../../protocol/name.ts";

interface Props {
  readonly label: string;
  /** Fills the field until something is typed. */
  readonly initial?: string;
  readonly placeholder?: string;
  readonly submit: string;
  /** Gets the name, normalised and valid. */
  readonly onName: (name: string) => void;
  /** Gets what was typed and never submitted, valid or not, when the form or the page goes. */
  readonly onLeave?: (text: string) => void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

const leavers = new Set<() => void>();

/** Takes what is typed as if each form had been left: a shared link should bear that name. */
export function keepWhatIsTyped(): void {
  for (const leave of leavers) leave();
}

export function NameForm(props: Props): JSX.Element {
  const { label, initial = "", placeholder, submit, onName, onLeave, children } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const unsubmitted = useRef<string | undefined>(undefined);

  // The first render's `onLeave`, so that the text goes to whoever the form was opened for.
  useLayoutEffect(() => {
    function leave(): void {
      const text = unsubmitted.current;
      unsubmitted.current = undefined;
      if (text !== undefined) onLeave?.(text);
    }
    addEventListener("pagehide", leave);
    leavers.add(leave);
    return () => {
      removeEventListener("pagehide", leave);
      leavers.delete(leave);
      leave();
    };
  }, []);

  // What was submitted gives way to the name that came of it, or to one from another device.
  useLayoutEffect(() => {
    if (unsubmitted.current === undefined) setTyped(undefined);
  }, [initial]);

  function type(text: string): void {
    unsubmitted.current = text;
    setTyped(text);
  }

  function save(event: Event): void {
    event.preventDefault();
    const name = normalizeName(typed ?? initial);
    const found = nameProblem(name);
    setProblem(found);
    if (found) return;
    unsubmitted.current = undefined;
    onName(name);
  }

  return (
    <form class="name-form" onSubmit={save}>
      <label class="caption" for={id}>{label}</label>
      <div>
        <input
          id={id}
          name="name"
          type="text"
          dir="auto"
          autocomplete="off"
          enterkeyhint="done"
          placeholder={placeholder}
          value={typed ?? initial}
          aria-invalid={problem !== undefined}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="submit">{submit}</button>
        {children}
      </div>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </form>
  );
}
