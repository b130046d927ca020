import assert from "node:assert/strict";
import { keyRefusal } from "../../src/stage/key_refusal.ts";
import {
  DEFAULT_KEYS,
  findBinding,
  isKey,
  keyName,
  learnSign,
  menuNumber,
  rebind,
} from "../../src/stage/keys.ts";

Deno.test("steering goes by a key's place, so it holds its shape on AZERTY", () => {
  assert.ok(isKey({ code: "KeyW", key: "z" }, DEFAULT_KEYS.up0));
  assert.ok(!isKey({ code: "KeyZ", key: "w" }, DEFAULT_KEYS.up0));
});

Deno.test("Y goes by its letter on QWERTZ, and by its place on a Russian keyboard", () => {
  assert.ok(isKey({ code: "KeyZ", key: "Y" }, DEFAULT_KEYS.Y));
  assert.ok(!isKey({ code: "KeyY", key: "z" }, DEFAULT_KEYS.Y));
  assert.ok(isKey({ code: "KeyY", key: "н" }, DEFAULT_KEYS.Y));
});

Deno.test("taking a key that is in use swaps the two, so nothing is left without one", () => {
  const keys = rebind(DEFAULT_KEYS, "pause", { code: "KeyW", key: "w" });
  assert.deepEqual(keys, { ...DEFAULT_KEYS, pause: "w", up0: "p" });
});

Deno.test("keys have short names", () => {
  const keys = ["KeyW", "y", "ArrowUp", "Space", "ShiftLeft", "Numpad8"];
  assert.deepEqual(keys.map(keyName), ["W", "Y", "↑", "Space", "Shift Left", "Numpad 8"]);
});

const BINDINGS = Object.keys(DEFAULT_KEYS);
const press = (code, key = code) => ({ code, key });

Deno.test("each press has its one meaning, in play and in the menus", () => {
  for (
    const [what, code, key, binding, number] of [
      ["the pad's ← with Num Lock off", "Numpad4", "ArrowLeft", "left1", undefined],
      ["the pad's → with Num Lock off", "Numpad6", "ArrowRight", "right1", undefined],
      ["the pad's End with Num Lock off", "Numpad1", "End", undefined, undefined],
      ["the pad's 4 with Num Lock on", "Numpad4", "4", undefined, 4],
      ["the pad's Enter", "NumpadEnter", "Enter", "action1", undefined],
      ["AZERTY's top row", "Digit2", "é", undefined, 2],
      ["Dvorak's P", "KeyR", "p", "pause", undefined],
      ["P with Caps Lock on", "KeyP", "P", "pause", undefined],
      ["Bépo's dead key, where Y is on QWERTY", "KeyY", "Dead", undefined, undefined],
      ["Turkish F's ü, where G is", "KeyG", "ü", undefined, undefined],
      ["Greek's π", "KeyP", "π", "pause", undefined],
      ["P while an input method composes", "KeyP", "Process", "pause", undefined],
      ["an arrow from a remote desktop", "", "ArrowUp", "up1", undefined],
      ["F1", "F1", "F1", undefined, undefined],
    ]
  ) {
    assert.equal(findBinding({ code, key }, DEFAULT_KEYS, BINDINGS), binding, what);
    assert.equal(menuNumber({ code, key }, DEFAULT_KEYS), number, what);
  }
});

Deno.test("a pad key that is given a job does that alone, with Num Lock on or off", () => {
  const keys = rebind(DEFAULT_KEYS, "action1", press("Numpad4", "ArrowLeft"));
  assert.deepEqual(keys, { ...DEFAULT_KEYS, action1: "Numpad4" });
  for (const says of ["4", "ArrowLeft"]) {
    assert.equal(findBinding(press("Numpad4", says), keys, BINDINGS), "action1");
    assert.equal(menuNumber(press("Numpad4", says), keys), undefined);
  }
  assert.equal(menuNumber(press("Digit4", "4"), keys), 4);
});

Deno.test("a key is named by what it says, also on a later visit", () => {
  for (const [code, sign, name] of [["Semicolon", "ö", "Ö"], ["Minus", "ß", "ß"]]) {
    const { Y } = rebind(DEFAULT_KEYS, "Y", press(code, sign));
    assert.equal(keyName(Y), name);
    assert.ok(isKey(press(code, "with Shift"), Y));
  }
  learnSign("KeyQ", "a");
  learnSign("KeyE", "у");
  learnSign("Digit6", "-");
  assert.deepEqual(["KeyQ", "KeyE", "Digit6"].map(keyName), ["A", "E", "6"]);
});

Deno.test("a key that cannot have a job is refused with the reason", () => {
  for (
    const [binding, pressed, reason] of [
      ["Y", press("Digit3", '"'), /1 to 5 choose from the menus/],
      ["Y", press("Tab"), /Tab moves/],
      ["Y", press("CapsLock", "Escape"), /Esc always/],
      ["Y", press("ControlLeft", "Control"), /browser's shortcuts/],
      ["Y", press("F5"), /browser's shortcuts/],
      ["Y", press("NumLock"), /changes what other keys do/],
      ["Y", press("", "Unidentified"), /cannot tell/],
      ["pause", press("Enter"), /Enter works the menus/],
      ["pause", press("Space", " "), /Space works the menus/],
      ["pause", press("ArrowDown"), /↓ works the menus/],
      // The swap would leave Pause with ↑.
      ["up1", press("KeyP", "p"), /P pauses the game/],
    ]
  ) assert.match(keyRefusal(DEFAULT_KEYS, binding, pressed), reason);
  for (
    const [binding, pressed] of [
      ["pause", press("KeyF", "F")],
      ["up0", press("KeyP", "p")],
      ["Y", press("Space", " ")],
      ["Space", press("ShiftLeft", "Shift")],
      ["left0", press("Numpad4", "4")],
    ]
  ) assert.equal(keyRefusal(DEFAULT_KEYS, binding, pressed), undefined, pressed.code);
});
