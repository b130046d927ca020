/** What the keys, the gestures and a gamepad's controls are called. */

import { messages } from "../words/messages.ts";
import english from "./words/en.json" with { type: "json" };

export const say = messages(english);
