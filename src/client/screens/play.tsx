/** `/play/GAME` is a game's menu, and `/play/GAME/MODE` a run, ready for its first move. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fullTitle } from "../../engine/about.ts";
import { Loading } from "../../pages/loading.tsx";
import { Missing } from "../../pages/missing.tsx";
import { sharedRenderer } from "../../stage/renderer.ts";
import { type ScreenProps, useTitle } from "../navigation.ts";
import { Cabinet } from "../play/cabinet.tsx";
import { CONTINUE, GameMenu } from "../play/game_menu.tsx";
import { type Loaded, loadMode, NoPlan, type Plan, planFor } from "../play/plan.ts";
import { Trouble } from "../trouble.tsx";

interface Opened {
  readonly loaded?: Loaded;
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
  const loaded = await loadMode(game, mode ?? url.searchParams.get("mode"));
  if (!mode) {
    setTimeout(warmUp, 100);
    return { loaded };
  }
  const eager = url.hash === CONTINUE;
  if (eager) history.replaceState(null, "", url.pathname);
  return { loaded, eager, plan: await planFor(loaded, new URL(location.href)) };
}

export default function PlayScreen(props: ScreenProps): JSX.Element {
  const [{ loaded, plan, eager = false, error }, setOpened] = useState<Opened>({});
  useLayoutEffect(() => {
    let wanted = true;
    open(props).catch((error) => ({ error })).then((opened) => wanted && setOpened(opened));
    return () => void (wanted = false);
  }, [props.url.href]);
  useTitle(loaded && fullTitle(loaded.game, loaded.mode));

  if (error instanceof NoPlan) return <Missing title="Nothing to play" advice={error.message} />;
  if (error) return <Trouble />;
  if (plan) return <Cabinet key={plan.address} plan={plan} eager={eager} />;
  return loaded ? <GameMenu loaded={loaded} /> : <Loading title="Swerve" />;
}
