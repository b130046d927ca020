/** The parts of src/, and what each may import. */

/** A file's place in the design. */
export interface Place {
  readonly layer: string;
  /** The game's folder, for a file inside one. */
  readonly game?: string;
  /** The feature's folder, for a file of the client that is inside one. */
  readonly feature?: string;
}

/** What each layer may import besides itself and `words`. A game's layers mean its own game's. */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  "words": [],
  "engine": [],
  "game rules": ["engine"],
  "game screen": ["engine", "game rules", "stage"],
  "games/rules.ts": ["engine", "game rules"],
  "games/catalog.ts": ["engine", "game rules", "game screen", "stage"],
  "stage": ["engine"],
  "protocol": ["engine"],
  "live": ["engine", "protocol"],
  "pages": ["engine", "protocol"],
  "client": ["engine", "protocol", "live", "pages", "stage", "games/catalog.ts"],
  "service_worker.ts": ["engine", "protocol", "pages"],
  "environment.ts": [],
  "server": ["engine", "protocol", "pages", "games/rules.ts", "environment.ts"],
  "cli": ["engine", "protocol", "live", "pages", "games/rules.ts", "server", "environment.ts"],
  "build": ["engine", "pages", "games/rules.ts", "server", "environment.ts"],
};

/** The client's shared folders, lowest first. Each may import those before it. */
const SHARED_FOLDERS = ["data", "ui", "share", "game", "course", "news"];

/** The layers that may use only these packages. The others may use any but the stage's. */
const ONLY_PACKAGES: Readonly<Record<string, readonly string[]>> = {
  "engine": ["@noble/hashes"],
  "game rules": [],
  "games/rules.ts": [],
  "game screen": ["preact"],
};
const STAGE_PACKAGES = ["kaboom", "hammerjs"];

/** The files and folders of a game that need no screen: all that its game.ts may reach. */
const GAME_RULES =
  /^(?:rules|game|about|about_words|poster|colors|shapes|medals|players|course|autoplay\w*|human\w*|forecast|route)(?:\/|\.ts$)/;

/** The place of a path that is relative to src/. */
export function placeOf(path: string): Place {
  const [top, second, ...rest] = path.split("/");
  if (top === "client" && rest.length > 0) return { layer: top, feature: second };
  if (top !== "games") return { layer: top };
  if (rest.length === 0) return { layer: path };
  return { layer: GAME_RULES.test(rest.join("/")) ? "game rules" : "game screen", game: second };
}

/** Whether a replay's result could depend on the place's code. */
export function isPure({ layer }: Place): boolean {
  return layer === "engine" || layer === "game rules";
}

function mayImportFeature(from: string, to?: string): boolean {
  if (from === to) return true;
  const ceiling = SHARED_FOLDERS.indexOf(from);
  return SHARED_FOLDERS.slice(0, ceiling < 0 ? undefined : ceiling).includes(to ?? "");
}

/** Why one file may not import another, if it may not. */
export function fileProblem(from: Place, to: Place): string | undefined {
  if (from.game && to.game && from.game !== to.game) return "No game imports another.";
  if (from.feature && to.layer === "client" && !mayImportFeature(from.feature, to.feature)) {
    return `No feature imports another. What they share goes in ${SHARED_FOLDERS.join(", ")}, ` +
      "each of which imports only those before it.";
  }
  const allowed = MAY_IMPORT[from.layer];
  if (!allowed) return `Give ${from.layer} its line in tools/lint/layers.ts.`;
  if (to.layer === "words" || from.layer === to.layer || allowed.includes(to.layer)) {
    return undefined;
  }
  return `${from.layer} may import ${allowed.join(", ") || "only itself"}, not ${to.layer}. ` +
    "The layers are in tools/lint/layers.ts.";
}

/** Why a file may not import a package, if it may not. */
export function packageProblem({ layer }: Place, specifier: string): string | undefined {
  const name = specifier.replace(/^npm:\/?/, "").match(/^(?:@[^/]+\/)?[^@/]+/)?.[0] ?? "";
  if (STAGE_PACKAGES.includes(name) && layer !== "stage") return `Only stage imports ${name}.`;
  if (ONLY_PACKAGES[layer]?.includes(name) === false) {
    return `${layer} may not import ${specifier}.`;
  }
  return undefined;
}
