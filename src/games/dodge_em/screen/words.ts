/** What Dodge 'Em says in play, at the end and in Help. */

import { messages } from "../../../words/messages.ts";
import english from "./words/en.json" with { type: "json" };

export const say = messages(english);
