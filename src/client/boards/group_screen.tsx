/** A group's boards, live, with joining, leaving and the maker's tools. */

import type { JSX } from "preact";
import { NO_GROUP } from "../../pages/boards/not_found.ts";
import { boardPath, groupPath } from "../../pages/boards/board_address.ts";
import { groupBoards, type GroupData, GroupPage, loadGroup } from "../../pages/boards/group.tsx";
import type { Group } from "../../protocol/answers.ts";
import { dayOf } from "../../protocol/periods.ts";
import { ChatAppHint } from "../ui/chat_app.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { useRequest } from "../ui/use_request.tsx";
import { saveProfile } from "../data/profile.ts";
import { NotFoundScreen } from "../ui/not_found_screen.tsx";
import { Freshness, Unloaded } from "../ui/freshness.tsx";
import { catalog } from "../../games/catalog.ts";
import { GroupTools } from "./group_tools.tsx";
import { type Live, OVERVIEW_POLL_MS, useLive } from "../ui/use_live.ts";
import { ShareButton } from "../share/share_button.tsx";
import { call } from "../data/api.ts";
import { renamePlayer } from "../data/outbox.ts";
import { allPlayers, currentPlayer } from "../data/players.ts";
import { NameForm } from "../ui/name_form.tsx";
import { type ScreenProps, useTitle } from "../ui/navigation.ts";
import { PlayerChips } from "../ui/player_chips.tsx";

function LiveGroup({ live, data }: { live: Live<GroupData>; data: GroupData }): JSX.Element {
  const { group } = data;
  const player = currentPlayer();
  const request = useRequest();
  const isMember = group.members.some((member) => member.player === player.id);
  const isMaker = group.maker === player.id;

  const changeMembers = (method: "POST" | "DELETE", whom = ""): Promise<void> =>
    request.run(async () => {
      const known = await saveProfile(player);
      if (!known.ok) return known;
      const path = `/groups/${group.code}/members${whom && `/${whom}`}`;
      const answer = await call(path, { method, secret: player.secret });
      return answer.ok ? live.refresh() : answer;
    });

  function memberAction({ player: id, name }: Group["members"][number]): JSX.Element | null {
    const own = id === player.id;
    if (!own && !isMaker) return null;
    return (
      <Confirm
        label={own ? "Leave" : "Remove"}
        about={own ? "the group" : name}
        warning={`${own ? "Your" : "Their"} scores leave these boards. The link still lets ${
          own ? "you" : "them"
        } back in.`}
        onConfirm={() => changeMembers("DELETE", id)}
      />
    );
  }

  const invitation = `Join ${group.name} on Swerve.`;
  return (
    <GroupPage
      games={catalog}
      today={dayOf(Date.now())}
      data={data}
      viewer={player.id}
      memberAction={memberAction}
      actions={
        <>
          {!isMember && (
            <button type="button" class="primary" onClick={() => changeMembers("POST")}>
              Join
            </button>
          )}
          <ShareButton path={groupPath(group.code)} title={group.name} text={invitation} />
          <a class="button" href={boardPath({ ...groupBoards(catalog, data)[0], view: "big" })}>
            Big screen
          </a>
          <ChatAppHint />
        </>
      }
      status={
        <>
          {request.problem}
          {allPlayers().length > 1 && <PlayerChips />}
          {isMember && !player.asked && (
            <div class="card" key={player.key}>
              <NameForm
                label="You are in. Pick your name for all boards"
                initial={player.name}
                submit="Save"
                onName={(name) => renamePlayer(player, name).then(live.refresh)}
              />
            </div>
          )}
          <Freshness live={live} hint={isMember ? undefined : "Joining brings your bests along."} />
        </>
      }
      tools={isMaker && <GroupTools group={group} maker={player} onChange={live.refresh} />}
    />
  );
}

export default function GroupScreen({ parts: [code = ""], data }: ScreenProps): JSX.Element {
  const viewer = currentPlayer().id;
  const live = useLive({
    key: `/group/${code}`,
    first: data as GroupData | undefined,
    load: (read) => loadGroup(read, catalog, code, viewer),
    everyMs: OVERVIEW_POLL_MS,
    watching: viewer,
  });
  const gone = live.failure?.missing;
  useTitle(gone ? NO_GROUP.title : live.data?.group.name ?? "Group");
  if (gone) return <NotFoundScreen notFound={NO_GROUP} />;
  if (!live.data) return <Unloaded title="Group" live={live} />;
  return <LiveGroup live={live} data={live.data} />;
}
