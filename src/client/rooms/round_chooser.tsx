/** Chooses one round of a new room: a course of the group's or of the Tour, or any mode. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { About } from "../../engine/about.ts";
import { COURSE_MODE } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import type { GroupCourses } from "../../protocol/courses.ts";
import { type Answer, call } from "../data/api.ts";
import { explain } from "../ui/explain.ts";
import { RoundPicture, useCourses } from "./courses.tsx";
import { Sheet } from "./sheet.tsx";
import { isolated, type RoundChoice, titleOf } from "./wording.ts";
import { say } from "./words.ts";

interface Choosing {
  readonly onChoose: (round: RoundChoice) => void;
}

/** A round as a picture to tap. */
export function RoundButton({ round, label, number = round.tour, onClick }: {
  round: RoundChoice;
  label: string;
  number?: number;
  onClick: () => void;
}): JSX.Element {
  return (
    <button type="button" class="round-button" aria-label={label} onClick={onClick}>
      <RoundPicture round={round} />
      {number && <b translate={false}>{number}</b>}
    </button>
  );
}

function GroupChoices({ group, onChoose }: Choosing & { group: string }): JSX.Element | null {
  const [answer, setAnswer] = useState<Answer<GroupCourses>>();
  const path = `/groups/${encodeURIComponent(group)}/courses`;
  useEffect(() => void call<GroupCourses>(path).then(setAnswer), []);
  if (!answer || (answer.ok && answer.value.courses.length === 0)) return null;
  if (!answer.ok) return <p class="problem" role="alert">{explain(answer)}</p>;
  return (
    <section class="stack">
      <h3>{say.groupCourses()}</h3>
      <div class="round-choices">
        {answer.value.courses.map(({ id, game, code, name }) => {
          const round = { game, mode: COURSE_MODE.id, course: code };
          const title = catalog.find(({ about }) => about.id === game)?.about.title;
          const label = name && title
            ? say.courseBy({ game: title, name: isolated(name) })
            : titleOf(round);
          return (
            <RoundButton
              key={id}
              round={round}
              label={label}
              onClick={() => onChoose(round)}
            />
          );
        })}
      </div>
    </section>
  );
}

function GameChoices({ game, onChoose }: Choosing & { game: About }): JSX.Element {
  const tour = useCourses(game.id)?.tour ?? [];
  return (
    <section class="stack">
      <div class="chips">
        {game.modes.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            onClick={() => onChoose({ game: game.id, mode: id })}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="round-choices">
        {tour.map((_, at) => {
          const round = { game: game.id, mode: COURSE_MODE.id, tour: at + 1 };
          return (
            <RoundButton
              key={at}
              round={round}
              label={titleOf(round)}
              onClick={() => onChoose(round)}
            />
          );
        })}
      </div>
    </section>
  );
}

interface Props extends Choosing {
  /** Counted from 1. */
  readonly number: number;
  /** The game whose choices show first. */
  readonly game: string;
  readonly group?: string;
  readonly onRemove?: () => void;
  readonly onClose: () => void;
}

export function RoundChooser(props: Props): JSX.Element {
  const { number, group, onChoose, onRemove, onClose } = props;
  const [game, setGame] = useState(props.game);
  const shown = catalog.find(({ about }) => about.id === game) ?? catalog[0];
  return (
    <Sheet title={say.round({ number })} onClose={onClose}>
      {onRemove && (
        <button type="button" class="quiet" onClick={onRemove}>{say.removeRound()}</button>
      )}
      {group && <GroupChoices group={group} onChoose={onChoose} />}
      <div class="game-tabs">
        {catalog.map(({ about }) => (
          <button
            key={about.id}
            type="button"
            aria-pressed={about === shown.about}
            onClick={() => setGame(about.id)}
          >
            {about.title}
          </button>
        ))}
      </div>
      <GameChoices game={shown.about} onChoose={onChoose} />
    </Sheet>
  );
}
