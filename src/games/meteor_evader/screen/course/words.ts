/** What Meteor Evader's courses say in play, in Help and in the editor. */

import { messages } from "../../../../words/messages.ts";
import english from "./words/en.json" with { type: "json" };

export const say = messages(english);
