import assert from "node:assert/strict";
import { games } from "../../../src/games/rules.ts";
import { drawCard } from "../../../src/server/previews/drawing.ts";
import { letter } from "../../../src/server/previews/lettering.ts";
import { createPreviews, MAX_QUEUE, PreviewsBusy } from "../../../src/server/previews/previews.ts";

function card(...names) {
  const rows = names.map((name, at) => ({ rank: at + 1, name, score: "50 points" }));
  return { poster: games[0].about.poster, kicker: "Board", title: "Game", rows, footer: "Play" };
}

/** The outlines and pictures of a text, from left to right. */
async function shapes(text) {
  return (await letter(text)).markup.match(/ d="[^"]+"/g);
}

Deno.test("every game's poster makes a PNG of 1200 by 630, as a board and as a run", async () => {
  const previews = createPreviews();
  const cards = games.map(({ about }) => ({ ...card("Ida"), poster: about.poster }));
  cards.push(card(), { ...card(), headline: "784 points" });
  const images = await Promise.all(cards.map(previews.render));
  previews.close();
  for (const png of images) {
    assert.equal(new TextDecoder().decode(png.subarray(1, 4)), "PNG");
    const header = new DataView(png.buffer);
    assert.deepEqual([header.getUint32(16), header.getUint32(20)], [1200, 630]);
  }
  assert.equal(new Set(images.map((png) => png.toBase64())).size, cards.length);
});

Deno.test("a card is drawn once, however often it is asked for", async () => {
  const previews = createPreviews();
  const asked = Array.from({ length: MAX_QUEUE * 2 }, () => previews.render(card("Ida")));
  const images = [...await Promise.all(asked), await previews.render(card("Ida"))];
  previews.close();
  assert.equal(new Set(images).size, 1);
});

Deno.test("a full queue refuses at once, and closing rejects what waits", async () => {
  const previews = createPreviews();
  const waiting = Array.from({ length: MAX_QUEUE }, (_, at) => previews.render(card(`P${at}`)));
  await assert.rejects(previews.render(card("One more")), PreviewsBusy);
  previews.close();
  await Promise.all(waiting.map((image) => assert.rejects(image, /closed/)));
});

Deno.test("a card that cannot be drawn fails alone", async () => {
  const previews = createPreviews();
  const broken = previews.render({ ...card(), poster: { scene: "<g", still: "", moving: "" } });
  const next = previews.render(card("Ida"));
  await assert.rejects(broken, /could not be drawn/);
  assert.ok((await next).length > 10_000);
  previews.close();
});

Deno.test("each letter of the common scripts has a shape of its own", async () => {
  for (
    const text of [
      "Zoë",
      "Łễx",
      "Яна",
      "Ζωή",
      "דנה",
      "ورد",
      "कमल",
      "กมล",
      "李龍张",
      "さクら",
      "김민준",
    ]
  ) {
    assert.equal(new Set(await shapes(text)).size, 3, text);
  }
});

Deno.test("Arabic letters join, and right-to-left words run from the right", async () => {
  assert.equal(new Set(await shapes("ععع")).size, 3);
  const parts = await Promise.all(["A", "ב", "א", "Z"].map(shapes));
  assert.deepEqual(await shapes("A אב Z"), parts.flat());
  assert.deepEqual(await shapes("אב AZ"), [parts[0], parts[3], parts[1], parts[2]].flat());
});

Deno.test("an emoji sequence is one picture in colour", async () => {
  const { width } = await letter("🙂");
  for (const emoji of ["👨‍👩‍👧", "🇧🇷", "👍🏽", "❤️", "1️⃣"]) {
    const set = await letter(emoji);
    assert.equal(set.width, width, emoji);
    assert.match(set.markup, /fill="#/);
  }
});

Deno.test("a name in a script that no font draws gets a stand-in", async () => {
  assert.equal(await drawCard(card("ᏣᎳᎩ")), await drawCard(card("A player")));
});

Deno.test("a name never reaches the SVG as text", async () => {
  const svg = await drawCard(card(`<image href="x"/>`));
  assert.doesNotMatch(svg, /href|<text/);
  assert.ok(svg.includes((await shapes("<"))[0]));
});

Deno.test("the widest Latin and Chinese names stay whole, and wider ones are cut", async () => {
  for (const grapheme of ["W", "龍"]) {
    const name = grapheme.repeat(20);
    assert.ok((await drawCard(card(name))).includes((await letter(name)).markup));
  }
  assert.ok((await drawCard(card("﷽".repeat(20)))).includes((await shapes("…"))[0]));
});
