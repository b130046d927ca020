/** Real touch events, sent through the browser's own input pipeline. */

const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const SWIPE_PIXELS = 36;

export async function fingersOf(page) {
  const cdp = await page.context().newCDPSession(page);
  const down = new Map();
  let moment;
  const send = (type, touchPoints) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: moment });
  const middle = () => ({ x: page.viewportSize().width / 2, y: page.viewportSize().height / 2 });

  const fingers = {
    /** Puts a finger down, at the middle of the screen unless told where. */
    async down({ x, y } = middle(), id = 0) {
      down.set(id, { x, y, id });
      await send("touchStart", [...down.values()]);
    },
    /** Moves fingers that are down, all in one event: each move is `{ dx, dy, id }`. */
    async move(...moves) {
      for (const { dx = 0, dy = 0, id = 0 } of moves) {
        down.set(id, { x: down.get(id).x + dx, y: down.get(id).y + dy, id });
      }
      await send("touchMove", [...down.values()]);
      // The browser holds a move back until its next frame.
      await page.evaluate(() => new Promise(globalThis.requestRealFrame ?? requestAnimationFrame));
    },
    /** Moves a finger that is down far enough to steer. */
    slide(direction, id = 0) {
      const [dx, dy] = WAYS[direction].map((unit) => unit * SWIPE_PIXELS);
      return fingers.move({ dx, dy, id });
    },
    async up(id = 0) {
      const point = down.get(id);
      down.delete(id);
      await send("touchEnd", [point]);
    },
    /** The system takes the gesture away. */
    async cancel() {
      down.clear();
      await send("touchCancel", []);
    },
    async swipe(direction, from = middle(), id = 0) {
      await fingers.down(from, id);
      await fingers.slide(direction, id);
      await fingers.up(id);
    },
    async tap(at = middle(), id = 0) {
      // Both at one moment, so that a busy machine cannot turn it into a long press.
      moment = Date.now() / 1000;
      await fingers.down(at, id);
      await fingers.up(id);
      moment = undefined;
    },
    /** The times are given, so that it is quick on a busy machine too. */
    async doubleTap({ x, y }, gapMs = 150) {
      const start = Date.now() / 1000;
      for (const ms of [0, gapMs]) {
        const timestamp = start + ms / 1000;
        const touchPoints = [{ x, y }];
        await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
        await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints, timestamp });
        await page.waitForTimeout(gapMs);
      }
    },
    /** The middle of an element, to put a finger on. */
    async centreOf(selector) {
      const { x, y, width, height } = await page.locator(selector).first().boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
  };
  return fingers;
}
