/** What this folder's screens say. */

import { messages } from "../../words/messages.ts";
import english from "./words/en.json" with { type: "json" };

export const say = messages(english);
