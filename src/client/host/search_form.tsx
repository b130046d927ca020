/** The words and the span of time that the host searches by. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Search } from "../../protocol/host.ts";
import { say } from "./words.ts";

const MINUTE_MS = 60_000;

/** Each choice, with the minutes that it reaches back. */
const SPANS: Readonly<Record<string, number | undefined>> = {
  [say.anyTime()]: undefined,
  [say.lastTenMinutes()]: 10,
  [say.lastHour()]: 60,
  [say.lastDay()]: 24 * 60,
  [say.between()]: undefined,
};

interface Props {
  readonly search: Search;
  readonly onChange: (search: Search) => void;
}

export function SearchForm({ search, onChange }: Props): JSX.Element {
  const [span, setSpan] = useState(say.anyTime());

  function chooseSpan(choice: string): void {
    const minutes = SPANS[choice];
    setSpan(choice);
    onChange({ ...search, from: minutes && Date.now() - minutes * MINUTE_MS, to: undefined });
  }
  /** The last minute counts whole. */
  function timeField(label: string, end: "from" | "to"): JSX.Element {
    function change(value: string): void {
      const time = new Date(value).getTime() + (end === "to" ? MINUTE_MS : 0);
      onChange({ ...search, [end]: Number.isNaN(time) ? undefined : time });
    }
    return (
      <label>
        <small>{label}</small>
        <input type="datetime-local" onInput={({ currentTarget }) => change(currentTarget.value)} />
      </label>
    );
  }

  return (
    <div class="host-search chips" role="search">
      <input
        type="search"
        aria-label={say.search()}
        placeholder={say.searchPrompt({ kind: search.kind })}
        maxLength={300}
        onInput={({ currentTarget }) => onChange({ ...search, text: currentTarget.value })}
      />
      {search.kind !== "groups" && (
        <>
          <select
            aria-label={say.whenTheyCame()}
            onChange={({ currentTarget }) => chooseSpan(currentTarget.value)}
          >
            {Object.keys(SPANS).map((choice) => (
              <option key={choice} value={choice}>{choice}</option>
            ))}
          </select>
          <button
            type="button"
            aria-pressed={search.hidden === true}
            onClick={() => onChange({ ...search, hidden: !search.hidden })}
          >
            {say.onlyHidden()}
          </button>
        </>
      )}
      {span === say.between() && <>{timeField(say.from(), "from")}{timeField(say.to(), "to")}</>}
    </div>
  );
}
