/** Turns a built client into plain files, which work in any folder of any site. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import { games } from "../../games/rules.ts";
import { mountAt, PLAIN_FILES } from "../../pages/addresses.ts";
import { type Bundle, mounted, renderDocument } from "../../pages/document.tsx";
import { webManifest } from "../../pages/web_manifest.ts";
import { direction } from "../../words/intl.ts";
import { fileIn } from "../../words/languages.ts";
import { readerOf, speakingTo } from "../../words/reading.ts";
import { bundlePlainStart } from "../bundle.ts";
import { encode, type Files, readFiles } from "../files.ts";

/** The pages that need no server. Each is the same file, since its script reads the address. */
const PAGES = [
  "index",
  "play",
  "watch",
  "daily",
  "tour",
  "course",
  "make",
  "friends",
  "me",
  "settings",
];

const FOR_THE_SERVER = /^\/host\/|\.(br|gz)$/;

/** `dist` is the folder that the build made. */
export async function plainFiles(dist: string, arcadeName: string): Promise<Files> {
  mountAt(PLAIN_FILES);
  const bundleIn = (language: string): Bundle =>
    mounted(JSON.parse(Deno.readTextFileSync(join(dist, fileIn(language, "bundle.json")))));
  const built = await readFiles(join(dist, "public"));
  const files: Files = new Map([...built].filter(([path]) => !FOR_THE_SERVER.test(path)));

  const english = bundleIn("en");
  const editions: Record<string, object> = {};
  for (const language of english.languages) {
    const { script, words } = bundleIn(language);
    speakingTo(readerOf(language, words, arcadeName), () => {
      const manifest = webManifest(games.map(({ about }) => about));
      files.set(fileIn(language, "/manifest.webmanifest"), encode(manifest));
      editions[language] = { script, dir: direction() ?? "ltr" };
    });
  }

  const core = await bundlePlainStart(editions);
  const page = speakingTo(
    readerOf("en", [], arcadeName),
    () => renderDocument({ ...english, core }, {}, { carriesCore: true }),
  );
  const shells = english.languages.map((language) => fileIn(language, "shell.html"));
  for (const name of [...PAGES.map((name) => `${name}.html`), ...shells]) {
    files.set(`/${name}`, encode(page));
  }

  const revision = createHash("md5").update(page).digest("hex");
  const worker = new TextDecoder().decode(files.get("/service_worker.js"));
  const preface = `self.plainFiles=true;self.shellRevision="${revision}";`;
  return files.set("/service_worker.js", encode(preface + worker));
}
