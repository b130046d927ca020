/** Notices a chat app's own browser, whose storage is apart from the real browser's. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { say } from "./words.ts";

/** Android's WebView, and the apps that name themselves. Others cannot be told from a browser. */
const CHAT_APP =
  /; wv\)|FBA[NV]|FB_IAB|Instagram|\bLine\/|MicroMessenger|Snapchat|musical_ly|KAKAOTALK|Telegram/;

export function inChatApp(): boolean {
  return CHAT_APP.test(navigator.userAgent);
}

/** Leads to the way out, which is on the player's own page. */
export function ChatAppHint(): JSX.Element | null {
  return inChatApp()
    ? <a class="button" href={addresses.me()}>{say.moveToYourRealBrowser()}</a>
    : null;
}
