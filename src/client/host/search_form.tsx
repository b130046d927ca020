/** The words and the span of time that the host searches by. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Search } from "../../protocol/host.ts";

const MINUTE_MS = 60_000;

/** Each choice, with the minutes that it reaches back. */
const SPANS: Readonly<Record<string, number | undefined>> = {
  "Any time": undefined,
  "Last 10 minutes": 10,
  "Last hour": 60,
  "Last 24 hours": 24 * 60,
  "Between…": undefined,
};

const PROMPTS = {
  players: "Part of a name",
  runs: "Player, or a run's link",
  groups: "Name or link",
};

interface Props {
  readonly search: Search;
  readonly onChange: (search: Search) => void;
}

export function SearchForm({ search, onChange }: Props): JSX.Element {
  const [span, setSpan] = useState("Any time");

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
        aria-label="Search"
        placeholder={PROMPTS[search.kind]}
        maxLength={300}
        onInput={({ currentTarget }) => onChange({ ...search, text: currentTarget.value })}
      />
      {search.kind !== "groups" && (
        <>
          <select
            aria-label="When they came"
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
            Only hidden
          </button>
        </>
      )}
      {span === "Between…" && <>{timeField("From", "from")}{timeField("To", "to")}</>}
    </div>
  );
}
