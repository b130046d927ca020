/** The screen's frames, at whatever rate it gives them. */

/** After a stall the game goes on from where it stood, rather than racing into a wall. */
const MAX_FRAME_SECONDS = 0.1;

/** Calls `frame` at each animation frame with the time since the last. Gives a way to stop. */
export function everyFrame(frame: (seconds: number) => void): () => void {
  let before: number | undefined;
  let request = requestAnimationFrame(function next(now: number): void {
    request = requestAnimationFrame(next);
    const seconds = (now - (before ?? now)) / 1000;
    before = now;
    frame(Math.min(Math.max(seconds, 0), MAX_FRAME_SECONDS));
  });
  return () => cancelAnimationFrame(request);
}
