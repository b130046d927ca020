/** Why a room refuses what a player asks. */

import { messages, reasons } from "../words/messages.ts";
import english from "./room_reasons/en.json" with { type: "json" };

export const because = reasons(english);
export const say = messages(english);
