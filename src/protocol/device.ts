/** What a browser and the server say about the device itself, under `/api/v1/device`. It is not public. */

import * as v from "valibot";

/** A player's secret, or a device's key. */
export const Key = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/, "It must be 32 hex digits."));

/** `POST /keep`: the players who are on the device now, the current one first. */
export const KeepRequest = v.object({ secrets: v.pipe(v.array(Key), v.maxLength(100)) });

/** `POST /invitation`, which answers whether the code lets a newcomer in. */
export const InvitationRequest = v.object({ code: v.pipe(v.string(), v.maxLength(200)) });

/** `POST /return` answers with a list of these, as `players`. */
export interface ReturnedPlayer {
  readonly id: string;
  readonly name: string;
  readonly secret: string;
}
