/** Dodge 'Em's name, and those of its modes. */

import { messages } from "../../words/messages.ts";
import english from "./about_words/en.json" with { type: "json" };

export const say = messages(english);
