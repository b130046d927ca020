/** What the check of the set-up says. */

import { messages } from "../../words/messages.ts";
import english from "./set_up_words/en.json" with { type: "json" };

export const say = messages(english);
