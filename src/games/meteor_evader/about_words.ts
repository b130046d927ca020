/** What the menus and the server's pages call Meteor Evader. */

import { messages } from "../../words/messages.ts";
import english from "./about_words/en.json" with { type: "json" };

export const say = messages(english);
