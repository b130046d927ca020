/** What the host can do to those who are selected. It stays at the foot of the screen. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ActRequest } from "../../protocol/host.ts";
import { Confirm } from "../ui/confirm.tsx";
import { useLayer } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { ask, counted } from "./api.ts";

/** Some ids, or a search and the number that it found. */
export interface Selection {
  readonly count: number;
  /** Of the one who is selected, if it is one. */
  readonly name?: string;
  readonly target: Omit<ActRequest, "action" | "name">;
}

const DONE: Readonly<Record<ActRequest["action"], (them: string) => string>> = {
  hide: (them) => `You hid ${them}.`,
  restore: (them) => `You restored ${them}.`,
  rename: (them) => `You renamed ${them}.`,
  unlock: (them) => `${them} may choose a name again.`,
  delete: (them) => `You deleted ${them}.`,
};

const DELETES = {
  players: (them: string) => `Delete ${them} for good, with their runs and the groups they made?`,
  runs: (them: string) => `Delete ${them} for good?`,
  groups: (them: string) => `Delete ${them} for good? The members keep their scores.`,
};

interface Props {
  readonly selection: Selection;
  /** Is given a sentence on what was done. */
  readonly onDone: (report: string) => void;
}

export function ActionBar({ selection, onDone }: Props): JSX.Element {
  const { count, target } = selection;
  const { kind } = target;
  const many = count > 1;
  const { run, problem } = useRequest();
  const [renaming, setRenaming] = useState(false);
  const [name, setName] = useState("");
  useLayer(renaming, () => setRenaming(false));

  function act(action: ActRequest["action"], name?: string): Promise<void> {
    return run(async () => {
      const answer = await ask<{ count: number }>("/act", { ...target, action, name });
      if (!answer.ok) return answer;
      onDone(DONE[action](counted(answer.value.count, kind)));
    });
  }
  function button(label: string, onClick: () => void): JSX.Element {
    return <button type="button" onClick={onClick}>{label}</button>;
  }
  function rename(): void {
    act("rename", name.trim() || undefined);
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (!many) rename();
  }

  return (
    <section class="card stack" aria-label="Selected">
      <b>
        {`Selected: ${counted(count, kind)}`}
        {selection.name && (
          <>
            , <bdi translate={false}>{selection.name}</bdi>
          </>
        )}
      </b>
      {renaming
        ? (
          <form class="actions wide" onSubmit={submit}>
            <input
              type="text"
              aria-label="New name"
              placeholder={kind === "players" ? "Empty gives a nickname" : "New name"}
              required={kind === "groups"}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
            {button("Cancel", () => setRenaming(false))}
            {kind === "players" && button("Let them choose", () => act("unlock"))}
            {many
              ? (
                <Confirm
                  label="Rename them"
                  warning={`The names that ${counted(count, kind)} have now will be lost.`}
                  onConfirm={rename}
                />
              )
              : (
                <button type="submit" class="primary">
                  {kind === "players" ? "Rename for good" : "Save"}
                </button>
              )}
          </form>
        )
        : (
          <div class="actions wide">
            {kind !== "groups" && button("Hide", () => act("hide"))}
            {kind !== "groups" && button("Restore", () => act("restore"))}
            {kind !== "runs" && button("Rename", () => setRenaming(true))}
            <Confirm
              label="Delete"
              warning={DELETES[kind](counted(count, kind))}
              onConfirm={() => act("delete")}
            />
          </div>
        )}
      {problem}
    </section>
  );
}
