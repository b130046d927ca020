/** What stands around the pages: in the installed app's manifest, and for too old a browser. */

import { messages } from "../words/messages.ts";
import english from "./document_words/en.json" with { type: "json" };

export const say = messages(english);
