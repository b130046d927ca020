/** Shows the way back to a proxy's login, which the pages kept on the device would hide. */

import { render } from "preact";
import { LOGIN_PARAMETER } from "../../pages/routes.ts";
import { addStyles } from "./add_styles.ts";
import styles from "./login_notice.css" with { type: "text" };
import { say } from "./login_words.ts";

addStyles(styles);
const place = document.createElement("div");
document.body.prepend(place);

/** The service worker leaves this address to the network, and the login leads back to it. */
function logIn(): void {
  const url = new URL(location.href);
  url.searchParams.set(LOGIN_PARAMETER, "");
  location.assign(url);
}

export function showLoginNotice(needed: boolean): void {
  render(
    needed && (
      <aside class="login-notice">
        <p role="status">{say.loginNeeded()}</p>
        <button type="button" onClick={logIn}>{say.logIn()}</button>
      </aside>
    ),
    place,
  );
}
