/** `/play/GAME` is a game's menu, and `/play/GAME/MODE` a run, ready for its first move. */

import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fullTitle } from "../../engine/about.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { Loading } from "../../pages/loading.tsx";
import { Missing } from "../../pages/missing.tsx";
import { sharedRenderer } from "../../stage/renderer.ts";
import { navigate, type ScreenProps, useTitle } from "../ui/navigation.ts";
import { LocalGame } from "./local_game.tsx";
import { loadAfterReady } from "./use_after_ready.ts";
import { inChosenScenery, type LoadedMode, loadMode, NothingToPlay } from "../game/loaded_mode.ts";
import { dailyCoursePath, findPlan } from "./find_plan.ts";
import type { Plan } from "./plan.ts";
import { LoadFailed } from "../ui/load_failed.tsx";
import { say } from "./words.ts";

/** On a game's address, this asks for the saved run to go on at once. */
const CONTINUE = "#continue";

interface Opened {
  readonly GameMenu?: FunctionComponent<{ loaded: LoadedMode }>;
  readonly loaded?: LoadedMode;
  readonly plan?: Plan;
  readonly eager?: boolean;
  readonly error?: unknown;
}

/** Starts kaboom ahead of need. A browser without WebGL is told so when it opens a game. */
export function warmUp(): void {
  try {
    sharedRenderer();
  } catch {
    return;
  }
}

async function open({ parts: [game, mode], url }: ScreenProps): Promise<Opened> {
  const loaded = await loadMode({ game, mode: mode ?? url.searchParams.get("mode") });
  if (!mode) {
    const { GameMenu } = await loadAfterReady();
    setTimeout(warmUp, 100);
    return { loaded, GameMenu };
  }
  const eager = url.hash === CONTINUE;
  if (eager) history.replaceState(null, "", url.pathname + url.search);
  const plan = await findPlan(await inChosenScenery(loaded), new URL(location.href));
  return { loaded, eager, plan };
}

export default function PlayScreen(props: ScreenProps): JSX.Element {
  const [{ loaded, GameMenu, plan, eager = false, error }, setOpened] = useState<Opened>({});
  useLayoutEffect(() => {
    const [game, mode] = props.parts;
    const course = dailyCoursePath({ game, mode }, props.url);
    if (course) return navigate(course, { replace: true });
    let wanted = true;
    open(props).catch((error) => ({ error })).then((opened) => wanted && setOpened(opened));
    return () => void (wanted = false);
  }, [props.url.href]);
  useTitle(loaded && fullTitle(loaded.game, loaded.mode));

  if (error instanceof NothingToPlay) {
    return <Missing title={say.nothingToPlay()} advice={error.message} />;
  }
  if (error) return <LoadFailed />;
  if (plan) return <LocalGame key={plan.address} plan={plan} eager={eager} />;
  return GameMenu && loaded ? <GameMenu loaded={loaded} /> : <Loading title={arcadeName()} />;
}
