/** Lets a component follow something that changes outside Preact. */

import { useReducer } from "preact/hooks";

/** Gives a function that renders the component again. It is the same one in every render. */
export function useRenderAgain(): () => void {
  return useReducer((count: number, _: void) => count + 1, 0)[1];
}
