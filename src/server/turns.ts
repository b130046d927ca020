/** Makes work that shares a key wait its turn. */

/** Runs the work once all earlier work under that key has ended, well or badly. */
export type InTurn = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

export function takeTurns(): InTurn {
  const lastInLine = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = lastInLine.get(key)?.then(work) ?? work();
    const leave = (): unknown => lastInLine.get(key) === ended && lastInLine.delete(key);
    const ended = result.then(leave, leave);
    lastInLine.set(key, ended);
    return result;
  };
}
