/** Keeps a fault in an effect, a tip or a figure from ending a run, which its rules alone decide. */

const reported = new Set<string>();

/** Gives nothing if `action` throws. The console hears of each fault once, not in every frame. */
export function unlessFaulty<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (!reported.has(String(error))) reportError(error);
    reported.add(String(error));
    return undefined;
  }
}
