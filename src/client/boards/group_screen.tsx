/** A group's page, live, with joining, leaving and the owner's tools. */

import type { JSX } from "preact";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { arcadeName } from "../../pages/arcade_name.ts";
import { boardPath, groupPath } from "../../pages/boards/board_address.ts";
import {
  groupBoards,
  type GroupData,
  GroupPage,
  loadGroup,
  parseGroupAddress,
} from "../../pages/boards/group.tsx";
import { NO_GROUP } from "../../pages/boards/not_found.ts";
import type { Group } from "../../protocol/answers.ts";
import { call, type Failure } from "../data/api.ts";
import { today } from "../data/clock.ts";
import { allPlayers, currentPlayer } from "../data/players.ts";
import { saveProfile } from "../data/profile.ts";
import { ShareButton } from "../share/share_button.tsx";
import { AskName } from "../ui/ask_name.tsx";
import { ChatAppHint } from "../ui/chat_app.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Freshness, Unloaded } from "../ui/freshness.tsx";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";
import { NotFoundScreen } from "../ui/not_found_screen.tsx";
import { PlayerChips } from "../ui/player_chips.tsx";
import { type Live, OVERVIEW_POLL_MS, useLive } from "../ui/use_live.ts";
import { Request } from "../ui/use_request.tsx";
import { CourseTools } from "./course_tools.tsx";
import { followingGroup } from "./follow_group.ts";
import { LastPodium } from "./group_podium.tsx";
import { GroupTools } from "./group_tools.tsx";
import { usePlace } from "./use_place.ts";
import { say } from "./words.ts";

const REMOVE_WARNING = say.theirScoresLeaveTheseBoards();

function leaveWarning(canReturn: boolean): string {
  return canReturn ? say.yourScoresLeaveTheseBoards() : say.yourScoresLeaveTheseBoardsGroup();
}

function LiveGroup({ live, data }: { live: Live<GroupData>; data: GroupData }): JSX.Element {
  const { group } = data;
  const player = currentPlayer();
  const isMember = group.members.some((member) => member.player === player.id);
  const isOwner = group.maker === player.id;
  const isOpen = !group.closed || isOwner;
  const canJoin = isOpen && !isMember;

  async function changeMembers(method: "POST" | "DELETE", whom = ""): Promise<Failure | void> {
    const known = await saveProfile(player);
    if (!known.ok) return known;
    const path = `/groups/${group.code}/members${whom && `/${whom}`}`;
    const answer = await call(path, { method, secret: player.secret });
    return answer.ok ? live.refresh() : answer;
  }

  function memberAction({ player: id, name }: Group["members"][number]): JSX.Element | null {
    const own = id === player.id;
    if (!own && !isOwner) return null;
    const words = own
      ? { label: say.leave(), about: say.whatIsLeft(), warning: leaveWarning(isOpen) }
      : { label: say.remove(), about: name, warning: REMOVE_WARNING };
    return (
      <Request>
        {(run) => <Confirm {...words} onConfirm={() => run(() => changeMembers("DELETE", id))} />}
      </Request>
    );
  }

  const [busiest] = groupBoards(catalog, data);
  const bigScreen = boardPath({ ...busiest, view: "big", follow: true });
  const invitation = say.invitation({ group: group.name, arcade: arcadeName() });
  const bringsBests = canJoin && !group.since;
  return (
    <GroupPage
      games={catalog}
      today={today()}
      data={data}
      viewer={player.id}
      memberAction={memberAction}
      actions={
        <>
          {canJoin && (
            <Request key={player.key}>
              {(run) => (
                <button
                  type="button"
                  class="primary"
                  onClick={() => run(() => changeMembers("POST"))}
                >
                  {say.join()}
                </button>
              )}
            </Request>
          )}
          {(isMember || isOwner) && (
            <a class="button" href={addresses.room(undefined, { group: group.code })}>
              {say.playLive()}
            </a>
          )}
          <ShareButton path={groupPath(group.code)} title={group.name} text={invitation} />
          <a class="button" href={bigScreen}>{say.bigScreen()}</a>
          <ChatAppHint />
        </>
      }
      status={
        <>
          {!isOpen && !isMember && <p class="gap">{say.thisGroupTakesNoNew()}</p>}
          {group.nicknames && (canJoin || isMember) && (
            <p class="caption">{say.nicknamedInPublic()}</p>
          )}
          {allPlayers().length > 1 && <PlayerChips />}
          {isMember && !group.nicknames && (
            <div class="card ask-name">
              <AskName
                player={player}
                label={say.youAreIn()}
                insist
                onNamed={live.refresh}
              />
            </div>
          )}
          <Freshness
            live={live}
            hint={bringsBests ? say.joiningBringsYourBestsAlong() : undefined}
          />
        </>
      }
      courseActions={(isMember || isOwner) && (
        <CourseTools data={data} player={player} onChange={live.refresh} />
      )}
      podium={<LastPodium code={group.code} viewer={player.id} />}
      tools={isOwner && <GroupTools {...data} owner={player} onChange={live.refresh} />}
    />
  );
}

export default function GroupScreen({ parts: [code = ""], url, data }: ScreenProps): JSX.Element {
  const viewer = currentPlayer().id;
  const { code: _, ...query } = parseGroupAddress(code, url.searchParams);
  const live = useLive({
    key: addresses.group(code, query),
    first: data as GroupData | undefined,
    load: (read) =>
      followingGroup(code, loadGroup(read, catalog, { code, ...query }, today(), viewer)),
    everyMs: OVERVIEW_POLL_MS,
    watching: viewer,
  });
  const gone = live.failure?.missing;
  useTitle(gone ? NO_GROUP.title : live.data?.group.name ?? say.group());
  usePlace(live.data && `${code} ${query.week} ${query.contest}`);
  if (gone) return <NotFoundScreen notFound={NO_GROUP} />;
  // A copy that an older version left on the device has no league.
  if (!live.data?.league) return <Unloaded title={say.group()} live={live} />;
  return <LiveGroup live={live} data={live.data} />;
}
