/** What the login notice says. */

import { messages } from "../../words/messages.ts";
import english from "./login_words/en.json" with { type: "json" };

export const say = messages(english);
