/** The screen of `/room` and `/room/CODE`. Nobody who plays alone loads this folder. */

import type { JSX } from "preact";
import { readRoomCode } from "../../protocol/room.ts";
import { currentPlayer } from "../data/players.ts";
import type { ScreenProps } from "../ui/navigation.ts";
import { Entrance } from "./entrance.tsx";
import { RoomPage } from "./room_page.tsx";
import styles from "./rooms.css" with { type: "text" };

// The content security policy allows no new style element, but rules can join a sheet that is there.
const sheet = document.styleSheets[document.styleSheets.length - 1];
sheet.insertRule(`@media all { ${styles} }`, sheet.cssRules.length);

export default function RoomScreen({ parts: [typed], url }: ScreenProps): JSX.Element {
  const code = typed && readRoomCode(typed);
  if (!code) return <Entrance wanted={url.searchParams.get("new")} mistyped={typed} />;
  const big = url.searchParams.get("view") === "big";
  const player = currentPlayer();
  return <RoomPage key={`${player.key} ${big}`} code={code} player={player} big={big} />;
}
