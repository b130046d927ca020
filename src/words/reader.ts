/** Who reads the words: in a browser the page says, and on the server each request does. */

/** A folder's messages in ICU's syntax, by keys such as `modes(count: number)`. */
export type Texts = Readonly<Record<string, string>>;

export interface Reader {
  /** A language's tag, as in `<html lang>`. */
  readonly language: string;
  /** The arcade's name, which its host may choose. */
  readonly arcadeName: string;
  /** These messages in the reader's language. A browser's scripts are built in it already. */
  translate?(english: Texts): Texts | undefined;
}

export const PRODUCT_NAME = "Swerve";

const OUTSIDE_A_REQUEST: Reader = {
  language: globalThis.document?.documentElement.lang || "en",
  arcadeName: globalThis.document?.querySelector<HTMLMetaElement>('[property="og:site_name"]')
    ?.content ?? PRODUCT_NAME,
};

let readerOfRequest: (() => Reader | undefined) | undefined;

/** Tells how to find the reader of the request that is being answered. */
export function findReadersBy(find: () => Reader | undefined): void {
  readerOfRequest = find;
}

export function reader(): Reader {
  return readerOfRequest?.() ?? OUTSIDE_A_REQUEST;
}
