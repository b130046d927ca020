/** Why the API refuses what a player asks about a course. */

import { messages, reasons } from "../words/messages.ts";
import english from "./course_reasons/en.json" with { type: "json" };

export const because = reasons(english);
export const say = messages(english);
