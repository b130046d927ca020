/** The screen of `/room` and `/room/CODE`. Nobody who plays alone loads this folder. */

import type { JSX } from "preact";
import { readRoomCode } from "../../protocol/room.ts";
import { currentPlayer } from "../data/players.ts";
import { addStyles } from "../ui/add_styles.ts";
import type { ScreenProps } from "../ui/navigation.ts";
import { Entrance } from "./entrance.tsx";
import { RoomPage } from "./room_page.tsx";
import entrance from "./styles/entrance.css" with { type: "text" };
import frame from "./styles/frame.css" with { type: "text" };
import lobby from "./styles/lobby.css" with { type: "text" };
import results from "./styles/results.css" with { type: "text" };
import round from "./styles/round.css" with { type: "text" };
import wide from "./styles/wide.css" with { type: "text" };

addStyles(entrance + frame + lobby + results + round + wide);

export default function RoomScreen({ parts: [typed], url }: ScreenProps): JSX.Element {
  const code = typed && readRoomCode(typed);
  const group = url.searchParams.get("group") ?? undefined;
  if (!code) {
    return <Entrance wanted={url.searchParams.get("new")} group={group} mistyped={typed} />;
  }
  const big = url.searchParams.get("view") === "big";
  const player = currentPlayer();
  return <RoomPage key={`${player.key} ${big}`} code={code} player={player} big={big} />;
}
