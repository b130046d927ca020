/** How the server tells the client what address to put in links and QR codes. */

export const SHARE_ORIGIN_FILE = "share-origin.json";

export interface ShareOrigin {
  readonly origin: string;
  /** It is `PUBLIC_URL`, not the server's guess. */
  readonly configured: boolean;
}
