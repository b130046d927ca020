/** A run's page with its replay and buttons, wherever the run came from. */

import type { ComponentChildren, JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { type RunData, RunPage, runTitle } from "../../pages/boards/run.tsx";
import type { GameMode } from "../../engine/modes.ts";
import { Poster } from "../../pages/poster.tsx";
import { ChatAppHint } from "../ui/chat_app.tsx";
import { currentPlayer } from "../data/players.ts";
import { lazy } from "../ui/lazy.tsx";
import { saveFile } from "../ui/save_file.ts";
import { ShareButton } from "../share/share_button.tsx";
import { say } from "./words.ts";

const ReplayPlayer = lazy(async () => (await import("../game/replay_player.tsx")).default);

interface Props {
  readonly gameMode: GameMode;
  readonly data: RunData;
  readonly offline?: boolean;
  readonly status: ComponentChildren;
}

export function RunView(props: Props): JSX.Element {
  const { gameMode, data: { run } } = props;
  const title = runTitle(gameMode, run);
  const path = run.id ? addresses.run(run.id) : addresses.watch(run.replay);
  const save = (): void =>
    saveFile(`swerve-${run.game}-${run.mode}-${run.score}.txt`, "text/plain", `${run.replay}\n`);
  return (
    <RunPage
      {...props}
      viewer={currentPlayer().id}
      player={
        <ReplayPlayer
          key={run.replay}
          replay={run.replay}
          standIn={<Poster game={gameMode.game} />}
        />
      }
      share={<ShareButton path={path} title={title} text={say.challenge({ result: title })} />}
      actions={
        <>
          <button type="button" onClick={save}>{say.saveToFile()}</button>
          <a class="button" href={addresses.watch()}>{say.openFile()}</a>
          <ChatAppHint />
        </>
      }
    />
  );
}
