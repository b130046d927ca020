/** Why the API refuses what a player asks. */

import { messages, reasons } from "../words/messages.ts";
import english from "./reasons/en.json" with { type: "json" };

export const because = reasons(english);
export const say = messages(english);
