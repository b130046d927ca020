/** Why the server refuses what the host asks. */

import { messages, reasons } from "../words/messages.ts";
import english from "./host_reasons/en.json" with { type: "json" };

export const because = reasons(english);
export const say = messages(english);
