/** Lists the newest players, runs, groups or courses, searches them, and lets the host select some. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { Name } from "../../pages/boards/rows.tsx";
import { namesakeMarks } from "../../pages/boards/standings.ts";
import type { Matches, Search, SearchMatch } from "../../protocol/host.ts";
import { ActionBar, type Selection } from "./action_bar.tsx";
import { ask, type HostAnswer, moment } from "./api.ts";
import { SearchForm } from "./search_form.tsx";
import { say } from "./words.ts";

const FIRST_ROWS = 50;
/** The most that the server lists. */
const MOST_ROWS = 1000;
const TYPING_MS = 200;

interface RowProps {
  readonly match: SearchMatch;
  /** Tells a player from a namesake, as on the boards. */
  readonly mark?: string;
  readonly selected: boolean;
  readonly toggle: () => void;
}

function MatchRow({ match, mark, selected, toggle }: RowProps): JSX.Element {
  const { name, at, hidden, playerHidden, locked, typed, result, members, groups, path } = match;
  const notes = [
    match.game,
    result && say.result(result),
    members !== undefined && say.members({ count: members }),
    at && moment(at),
    groups && say.groupsMade({ count: groups }),
  ];
  return (
    <li>
      <label>
        <input type="checkbox" checked={selected} onChange={toggle} />
        {match.game && (
          <img
            src={addresses.hostApi(`/course-picture/${match.id}`)}
            alt={say.coursePicture()}
            width={96}
            height={96}
            loading="lazy"
          />
        )}
        <span>
          <Name name={name || say.noMaker()} mark={mark} /> {hidden && <mark>{say.hidden()}</mark>}
          {" "}
          {playerHidden && <mark>{say.playerHidden()}</mark>}{" "}
          {locked && <mark>{say.renamed()}</mark>}
          {typed && <small>{say.typed({ name: <bdi translate={false}>{typed}</bdi> })}</small>}
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
      </label>
      {path && !hidden && !playerHidden && (
        <a class="button" href={path} target="_blank" rel="noopener">{say.open()}</a>
      )}
    </li>
  );
}

/** All that the search found, which may be more than it lists, and nobody who has come since. */
function selectAll(search: Search, { rows, total, now }: Matches): Selection {
  if (total === null || total === rows.length) {
    const name = rows.length === 1 ? rows[0].name : undefined;
    return {
      count: rows.length,
      name,
      target: { kind: search.kind, ids: rows.map(({ id }) => id) },
    };
  }
  const to = search.kind === "groups" ? undefined : Math.min(search.to ?? now, now);
  return { count: total, target: { ...search, to } };
}

function isSelected(selection: Selection | undefined, id: string): boolean {
  const { ids, except = [] } = selection?.target ?? { ids: [] };
  return ids ? ids.some((other) => other === id) : !except.includes(id);
}

/** Out of all that a search found, an unticked row is spared, and the unlisted ones stay in. */
function toggled(selection: Selection, id: string, rows: Matches["rows"]): Selection {
  const { target } = selection;
  const flip = (ids: string[] = []): string[] =>
    ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  const count = selection.count + (isSelected(selection, id) ? -1 : 1);
  if (!target.ids) return { count, target: { ...target, except: flip(target.except) } };
  const ids = flip(target.ids);
  const only = count === 1 ? rows.find((row) => row.id === ids[0]) : undefined;
  return { count, name: only?.name, target: { ...target, ids } };
}

interface Props {
  readonly kind: Search["kind"];
  /** Fetches the page's figures again. */
  readonly refresh: () => Promise<void>;
}

export function SearchTab({ kind, refresh }: Props): JSX.Element {
  const [query, setQuery] = useState({ search: { kind } as Search, limit: FIRST_ROWS });
  const [found, setFound] = useState<{ search: Search; answer: HostAnswer<Matches> }>();
  const [selection, setSelection] = useState<Selection>();
  const [report, setReport] = useState("");
  const { search, limit } = query;

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await ask<Matches>("/search", { ...search, limit });
      if (wanted) setFound({ search, answer });
    }, found ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);

  function select(next?: Selection): void {
    setReport("");
    setSelection(next?.count ? next : undefined);
  }
  function changeSearch(next: Search): void {
    select(undefined);
    setQuery({ search: next, limit: FIRST_ROWS });
  }
  function finish(done: string): void {
    setSelection(undefined);
    setReport(done);
    setQuery({ ...query });
    refresh();
  }

  function list(matches: Matches): JSX.Element {
    const { rows, total } = matches;
    if (rows.length === 0) return <p class="caption">{say.noneFound({ kind })}</p>;
    const all = selectAll(search, matches);
    const marks = namesakeMarks(rows.map(({ id, name }) => ({ player: id, name })));
    const allSelected = selection?.count === all.count;
    const label = { kind, count: all.count };
    return (
      <>
        <ul class="card matches">
          <li>
            <label>
              <input
                type="checkbox"
                checked={allSelected}
                onChange={() => select(allSelected ? undefined : all)}
              />
              <b>{total === null ? say.selectThese(label) : say.selectAll(label)}</b>
            </label>
          </li>
          {rows.map((match) => (
            <MatchRow
              key={match.id}
              match={match}
              mark={kind === "players" ? marks.get(match.id) : undefined}
              selected={isSelected(selection, match.id)}
              toggle={() =>
                select(
                  toggled(selection ?? { count: 0, target: { kind, ids: [] } }, match.id, rows),
                )}
            />
          ))}
        </ul>
        {total !== rows.length && limit < MOST_ROWS && (
          <button
            type="button"
            onClick={() => setQuery({ search, limit: Math.min(limit * 4, MOST_ROWS) })}
          >
            {say.showMore()}
          </button>
        )}
      </>
    );
  }

  // An older search's rows must not be selected under the words of a newer one.
  const answer = found?.search === search ? found.answer : undefined;
  return (
    <>
      <SearchForm search={search} onChange={changeSearch} />
      {!answer && <p class="caption">{say.searching()}</p>}
      {answer?.ok && list(answer.value)}
      {answer?.ok === false && (
        <>
          <p class="problem" role="alert">{answer.detail}</p>
          <button type="button" onClick={() => setQuery({ ...query })}>{say.tryAgain()}</button>
        </>
      )}
      <div class="host-bar">
        <p class="card" role="status" hidden={!report}>{report}</p>
        {selection && (
          <ActionBar key={JSON.stringify(selection)} selection={selection} onDone={finish} />
        )}
      </div>
    </>
  );
}
