/** Shares a page: by the system's sheet, else by copying, and by a QR code in either case. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../pages/icon.tsx";
import { keepWhatIsTyped } from "../ui/name_form.tsx";
import { copy } from "./clipboard.ts";
import { learnOrigin, promptLinkTo } from "./share_origin.ts";
import { say } from "./words.ts";

interface Props {
  /** Such as `/run/ID`, or a way to get it at the tap. */
  readonly path: string | (() => Promise<string>);
  readonly title: string;
  /** One line is a caption for the system's sheet. More are a result, copied with the link. */
  readonly text: string | (() => Promise<string>);
}

/** Fetched ahead of the tap, since by then a release may have taken this page's scripts away. */
export function loadShareDialog(): Promise<typeof import("./share_dialog.tsx") | undefined> {
  return import("./share_dialog.tsx").catch(() => undefined);
}

async function share({ path, title, text: given }: Props): Promise<void> {
  keepWhatIsTyped();
  const [url, text] = await Promise.all([
    typeof path === "string" ? promptLinkTo(path) : path().then(promptLinkTo),
    typeof given === "string" ? given : given(),
  ]);
  const message = text.includes("\n") ? `${text}\n${url}` : url;
  // The sheet rejects when it is dismissed. The dialog behind it offers the other ways.
  const sheet = navigator.share?.({ title, text, url }).catch(() => {});
  const copied = !sheet && await copy(message);
  const dialog = await loadShareDialog();
  if (dialog) dialog.openShareDialog({ title, url, message, copied });
  else if (!sheet) prompt(title, url);
}

export function ShareButton(props: Props): JSX.Element {
  useEffect(() => {
    learnOrigin();
    loadShareDialog();
  }, []);
  return (
    <button type="button" onClick={() => share(props)}>
      <Icon name="share" />
      {say.share()}
    </button>
  );
}
