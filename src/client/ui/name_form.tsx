/** Asks for a name, a player's or a group's, and says what is wrong with a bad one. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { nameProblem, normalizeName } from "../../protocol/name.ts";

interface Props {
  readonly label: string;
  readonly initial?: string;
  readonly submit: string;
  /** Gets the name, normalised and valid. */
  readonly onName: (name: string) => void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function NameForm({ label, initial = "", submit, onName, children }: Props): JSX.Element {
  const id = useId();
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<string>();
  function save(event: Event): void {
    event.preventDefault();
    const name = normalizeName(text);
    const found = nameProblem(name);
    setProblem(found);
    if (!found) onName(name);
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
          value={text}
          aria-invalid={problem !== undefined}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">{submit}</button>
        {children}
      </div>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </form>
  );
}
