/** The words for scores, medals and modes, which every game shares. */

import { messages } from "../words/messages.ts";
import english from "./words/en.json" with { type: "json" };

export const say = messages(english);
