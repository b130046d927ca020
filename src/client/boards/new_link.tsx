/** Takes a group's new link on a big screen whose own has stopped working. It needs no player. */

import type { JSX, TargetedSubmitEvent } from "preact";
import { useId } from "preact/hooks";
import { Frame } from "../../pages/frame.tsx";
import type { Group } from "../../protocol/answers.ts";
import { call } from "../data/api.ts";
import { useRequest } from "../ui/use_request.tsx";
import { moveToCode } from "./follow_group.ts";
import { say } from "./words.ts";

/** From a link or a code alone, as people type them: in any case, with spaces, or O for 0. */
function codeIn(text: string): string {
  const [, linked] = /(?:\/group\/|[?&]group=)([^?&#/]+)/i.exec(text) ?? [];
  return (linked ?? text).toLowerCase().replace(/[^a-z\d]/g, "")
    .replaceAll("o", "0").replace(/[il]/g, "1");
}

/** `old` is the code that the screen had. */
export function NewLink({ old }: { old: string }): JSX.Element {
  const id = useId();
  const { run, problem } = useRequest();
  function follow(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("link"));
    run(async () => {
      const answer = await call<Group>(`/groups/${codeIn(typed) || old}`);
      return answer.ok ? moveToCode(old, answer.value.code) : answer;
    });
  }
  return (
    <Frame kind="notice">
      <h1>{say.linkStopped()}</h1>
      <form class="name-form" onSubmit={follow}>
        <label class="caption" for={id}>{say.typeNewLink()}</label>
        <div>
          <input
            id={id}
            name="link"
            type="text"
            dir="ltr"
            autocomplete="off"
            maxLength={500}
            required
          />
          <button type="submit" class="primary">{say.showGroup()}</button>
        </div>
        {problem}
      </form>
    </Frame>
  );
}
