/** The dialog behind the Share button: the link, its QR code, and a way to copy it. */

import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { addStyles } from "../ui/add_styles.ts";
import { openLayer } from "../ui/navigation.ts";
import { copy } from "./clipboard.ts";
import { QrCode } from "./qr_code.tsx";
import styles from "./share_dialog.css" with { type: "text" };
import { say } from "./words.ts";

addStyles(styles);

interface Props {
  readonly title: string;
  readonly url: string;
  /** What is copied: the link, with or without a result above it. */
  readonly message: string;
  /** It is on the clipboard already. */
  readonly copied: boolean;
}

function ShareSheet({ title, url, message, copied }: Props): JSX.Element {
  const done = message === url ? say.linkCopied() : say.resultAndLinkCopied();
  const [note, setNote] = useState(copied ? done : say.scanCodeOrCopyLink());
  async function copyAgain(): Promise<void> {
    setNote(await copy(message) ? done : say.browserWouldNotCopy());
  }
  return (
    <form method="dialog">
      <QrCode url={url} />
      <div class="stack">
        {!message.startsWith(title) && <h2>{title}</h2>}
        {message !== url && <p class="shared-result">{message.replace(url, "").trim()}</p>}
        <p class="caption" role="status">{note}</p>
        <input
          type="text"
          dir="ltr"
          aria-label={say.link()}
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="actions wide">
          <button type="button" onClick={copyAgain}>{say.copy()}</button>
          <button type="submit" class="primary" autofocus>{say.done()}</button>
        </div>
      </div>
    </form>
  );
}

/** It stands outside the screen's own tree, so that no screen needs a place for it. */
export function openShareDialog(props: Props): void {
  if (document.querySelector("dialog.share[open]")) return;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = (): void => dialog.close();
  dialog.className = "share card";
  dialog.setAttribute("aria-label", say.share());
  // A game behind the dialog listens for keys on the window.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) close();
  });
  const dropLayer = openLayer(close);
  dialog.addEventListener("close", () => {
    dropLayer();
    render(null, dialog);
    dialog.remove();
  });
  render(<ShareSheet {...props} />, dialog);
  dialog.showModal();
}
