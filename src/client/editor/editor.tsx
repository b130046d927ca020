/** The editor of every game's courses. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Cell, type Course, EMPTY } from "../../engine/course/course.ts";
import { HARDEST } from "../../engine/course/courses.ts";
import { pieceOf, problemsOf } from "../../engine/course/kit.ts";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import type { Place } from "../course/attempt.ts";
import { clearOf, isDraftSaved } from "../data/drafts.ts";
import { useLayer } from "../ui/navigation.ts";
import { brushText, problemText } from "./advice.ts";
import { type Brush, letterAt, MIRRORS } from "./edits.ts";
import { Field } from "./field.tsx";
import { FieldOptions } from "./field_options.tsx";
import { Palette } from "./palette.tsx";
import { ShareCourse } from "./share_course.tsx";
import { ToolIcon } from "./tool_icon.tsx";
import { Trial } from "./trial.tsx";
import { type Editing, type Sheet, useDraft } from "./use_draft.ts";
import { useStroke } from "./use_stroke.ts";
import { say } from "./words.ts";

interface ToolProps {
  readonly label: string;
  /** Left out, there is nothing to do. The button keeps its focus. */
  readonly onClick?: () => void;
  readonly pressed?: boolean;
  readonly children: ComponentChildren;
}

function Tool({ label, onClick, pressed, children }: ToolProps): JSX.Element {
  return (
    <button type="button" aria-disabled={!onClick} aria-pressed={pressed} onClick={onClick}>
      {children}
      <small>{label}</small>
    </button>
  );
}

interface DeskProps {
  readonly cartridge: CourseCartridge;
  readonly editing: Editing;
  readonly brush: Brush;
  readonly onBrush: (brush: Brush) => void;
  readonly crash?: Place;
  readonly onTry: () => void;
}

function Desk({ cartridge, editing, brush, onBrush, crash, onTry }: DeskProps): JSX.Element {
  const { kit } = cartridge;
  const { course, draft, undo, redo } = editing;
  const field = useRef<HTMLDivElement>(null);
  const [choosing, setChoosing] = useState(false);
  const [mirrored, setMirrored] = useState(false);
  useLayer(choosing, () => setChoosing(false));

  function onStroke(next: Course, last: Cell): void {
    editing.edit(next);
    setMirrored(false);
    // The next piece is placed as the last one was turned.
    const letter = letterAt(next, last);
    if (letter !== EMPTY && pieceOf(kit, letter) === pieceOf(kit, brush.letter)) {
      onBrush({ ...brush, letter });
    }
  }
  function pick(letter: string): void {
    setMirrored(false);
    onBrush({ ...brush, letter });
  }
  function turnMirror(): void {
    setMirrored(true);
    onBrush({ ...brush, mirror: MIRRORS[(MIRRORS.indexOf(brush.mirror) + 1) % MIRRORS.length] });
  }
  function surprise(): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    editing.open(cartridge.generate(seed, seed % (HARDEST + 1)).course, true);
  }

  const stroke = useStroke(cartridge, course, brush, field, onStroke);
  const { shown, cursor } = stroke;
  const problems = useMemo(() => problemsOf(kit, shown), [shown.rows.join(), shown.options.join()]);
  const clear = clearOf(draft);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (document.querySelector("dialog[open]")) return;
      const key = event.key.toLowerCase();
      const command = event.ctrlKey || event.metaKey;
      const piece = kit.pieces[Number(key) - 1];
      if (command && key === "z") (event.shiftKey ? redo : undo)?.();
      else if (command && key === "y") redo?.();
      else if (!command && (piece || key === "0")) pick(piece?.letters[0] ?? EMPTY);
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const under = cursor && pieceOf(kit, letterAt(shown, cursor));
  const fault = draft && !isDraftSaved(draft)
    ? say.notKept()
    : problems[0] && problemText(cartridge, shown, problems[0]);
  return (
    <main class="editor">
      <h1 class="unseen">{say.makeCourse()}</h1>
      <div class="tools">
        <a class="button" href={addresses.make()}>
          <Icon name="back" />
          <small>{say.back()}</small>
        </a>
        <Tool label={say.undo()} onClick={undo}>
          <ToolIcon name="undo" />
        </Tool>
        <Tool label={say.redo()} onClick={redo}>
          <ToolIcon name="redo" />
        </Tool>
        <Tool label={say.mirror()} onClick={turnMirror} pressed={brush.mirror !== "off"}>
          <ToolIcon name={brush.mirror} />
        </Tool>
        <Tool label={say.surprise()} onClick={surprise}>
          <ToolIcon name="dice" />
        </Tool>
        <Tool label={say.field()} onClick={() => setChoosing(true)}>
          <Icon name="settings" />
        </Tool>
      </div>
      <div class="easel">
        <Field {...{ cartridge, stroke, problems, crash, field }} />
      </div>
      <div class="advice" role="status">
        <p>
          {mirrored
            ? say.mirrorState({ mirror: brush.mirror })
            : brushText(cartridge, brush.letter)}
        </p>
        {fault
          ? <p class="problem">{fault}</p>
          : !clear && (
            <p class="caption">{stroke.isChoosy ? say.onlyOnDots() : say.clearToShare()}</p>
          )}
      </div>
      <p class="unseen" aria-live="polite">
        {cursor &&
          say.cellLabel({
            column: cursor.column + 1,
            row: cursor.row + 1,
            piece: under ? cartridge.name(under.id) : say.emptyCell(),
          })}
      </p>
      <Palette cartridge={cartridge} brush={brush} stroke={stroke} onPick={pick} />
      <div class="go">
        {draft && clear && <ShareCourse draft={draft} clear={clear} />}
        <button type="button" class="primary" disabled={problems.length > 0} onClick={onTry}>
          <Icon name="play" />
          {say.tryIt()}
        </button>
      </div>
      {choosing && (
        <FieldOptions
          cartridge={cartridge}
          editing={editing}
          onClose={() => setChoosing(false)}
        />
      )}
    </main>
  );
}

interface Props {
  readonly cartridge: CourseCartridge;
  readonly owner: string;
  readonly first: Sheet;
}

export function Editor({ cartridge, owner, first }: Props): JSX.Element {
  const { kit } = cartridge;
  const editing = useDraft(owner, kit, first);
  const prize = kit.pieces.find(({ role }) => role === "prize")!;
  const [brush, setBrush] = useState<Brush>({ letter: prize.letters[0], mirror: "off" });
  // The code that is being tried. If another tab draws on the course, the try is over.
  const [tried, setTried] = useState<string>();
  const [crash, setCrash] = useState<{ code: string; place?: Place }>();
  const { code } = editing;
  useLayer(tried === code, () => setTried(undefined));
  return tried === code
    ? (
      <Trial
        cartridge={cartridge}
        editing={editing}
        onEdit={() => setTried(undefined)}
        onEnd={(place) => setCrash({ code, place })}
      />
    )
    : (
      <Desk
        {...{ cartridge, editing, brush }}
        onBrush={setBrush}
        crash={crash?.code === code ? crash.place : undefined}
        onTry={() => setTried(code)}
      />
    );
}
