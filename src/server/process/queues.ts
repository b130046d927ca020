/** Runs work that shares a key one piece at a time, in the order asked. */

/** Runs the work once all earlier work under that key has ended, well or badly. */
export type Enqueue = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** A queue for each key. One that has emptied takes no memory. */
export function keyedQueue(): Enqueue {
  const lastOf = new Map<string, Promise<void>>();
  return (key, work) => {
    const result = lastOf.get(key)?.then(work) ?? work();
    function leave(): void {
      if (lastOf.get(key) === ended) lastOf.delete(key);
    }
    const ended = result.then(leave, leave);
    lastOf.set(key, ended);
    return result;
  };
}
