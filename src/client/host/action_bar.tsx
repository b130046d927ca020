/** What the host can do to those who are selected. It stays at the foot of the screen. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Transfer } from "../../protocol/answers.ts";
import type { Acted, ActRequest } from "../../protocol/host.ts";
import { Confirm } from "../ui/confirm.tsx";
import { useLayer } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { ask } from "./api.ts";
import { GiveBack } from "./give_back.tsx";
import { say } from "./words.ts";

/** Some ids, or a search and the number that it found. */
export interface Selection {
  readonly count: number;
  /** Of the one who is selected, if it is one. */
  readonly name?: string;
  readonly target: Omit<ActRequest, "action" | "name">;
}

type Action = ActRequest["action"];

const DONE: Readonly<Record<Action, (them: { kind: string; count: number }) => string>> = {
  hide: (them) => say.didHide(them),
  restore: (them) => say.didRestore(them),
  rename: (them) => say.didRename(them),
  unlock: ({ count }) => say.didUnlock({ count }),
  delete: (them) => say.didDelete(them),
};

const DELETES = {
  players: (count: number) => say.deletePlayers({ count }),
  runs: (count: number) => say.deleteRuns({ count }),
  groups: (count: number) => say.deleteGroups({ count }),
};

function report(action: Action, kind: string, { count, stillHidden, groups }: Acted): string {
  return [
    (count > 0 || stillHidden === 0) && DONE[action]({ kind, count }),
    stillHidden && say.stillHidden({ count: stillHidden }),
    groups && say.groupsWentToo({ count: groups }),
  ].filter(Boolean).join(" ");
}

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
  const [transfer, setTransfer] = useState<Transfer>();
  useLayer(transfer !== undefined, () => setTransfer(undefined));
  useLayer(renaming, () => setRenaming(false));

  function act(action: Action, name?: string): Promise<void> {
    return run(async () => {
      const answer = await ask<Acted>("/act", { ...target, action, name });
      if (!answer.ok) return answer;
      onDone(report(action, kind, answer.value));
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

  function giveBack(): Promise<void> {
    return run(async () => {
      const answer = await ask<Transfer>("/give-back", { id: target.ids?.[0] });
      if (!answer.ok) return answer;
      setTransfer(answer.value);
    });
  }

  const renameForm = (
    <form class="actions wide" onSubmit={submit}>
      <input
        type="text"
        aria-label={say.newName()}
        placeholder={kind === "players" ? say.emptyGivesNickname() : say.newName()}
        required={kind === "groups"}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      {button(say.cancel(), () => setRenaming(false))}
      {kind === "players" && button(say.letThemChoose(), () => act("unlock"))}
      {many
        ? (
          <Confirm
            label={say.renameThem()}
            warning={say.renameWarning({ kind, count })}
            onConfirm={rename}
          />
        )
        : (
          <button type="submit" class="primary">
            {kind === "players" ? say.renameForGood() : say.save()}
          </button>
        )}
    </form>
  );
  const actions = (
    <div class="actions wide">
      {kind !== "groups" && button(say.hide(), () => act("hide"))}
      {kind !== "groups" && button(say.restore(), () => act("restore"))}
      {kind !== "runs" && kind !== "courses" && button(say.rename(), () => setRenaming(true))}
      {kind !== "courses" && (
        <Confirm
          label={say.delete()}
          warning={DELETES[kind](count)}
          onConfirm={() => act("delete")}
        />
      )}
      {kind === "players" && target.ids?.length === 1 && button(say.giveBack(), giveBack)}
    </div>
  );
  return (
    <section class="card stack" aria-label={say.selection()}>
      <b>
        {selection.name
          ? say.selectedOne({ kind, name: <bdi translate={false}>{selection.name}</bdi> })
          : say.selected({ kind, count })}
      </b>
      {transfer && <GiveBack transfer={transfer} onClose={() => setTransfer(undefined)} />}
      {!transfer && (renaming ? renameForm : actions)}
      {problem}
    </section>
  );
}
