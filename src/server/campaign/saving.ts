import { FORMAT_VERSION } from "../../core/tag";
import { findMarker, staticsOf } from "../../platform/api";
import { log } from "../../platform/log";
import { isActive, isReviving } from "../activity";
import type { Crew } from "../crew/crew";
import { mintKey } from "../crew/keys";
import { isParked, livingBody, presentBody } from "../crew/member";
import type { Member } from "../crew/member";
import type { Mod } from "../mod";
import type { Masks } from "../switching/masks";
import { audit, standInForTheFallen } from "./audit";
import type { Campaign } from "./campaign";
import type { Lobby } from "./lobby";
import { writeMirror } from "./mirror";
import { settle, takeCensus } from "./settlement";
import { payOut } from "./wallets";

export interface Readiness {
  readonly problems: string[];
  /** Lets a round that is still being played go on. */
  readonly resume: (this: void) => void;
}

/** Brings the game's stores into the state in which they are written, and checks them. */
export function makeReady(mod: Mod, crew: Crew, campaign: Campaign): Readiness {
  const listed = crew.homes().filter((home) => home.listed);
  for (const home of listed) crew.unlist(home);
  settle(mod, crew, campaign);
  if (campaign.newer) return { problems: [], resume: () => undefined };
  if (crew.phase === "ending") return { problems: audit(crew, campaign), resume: () => undefined };
  const dismissStandIns = standInForTheFallen(crew, isReviving(mod, crew));
  const resume = (): void => {
    dismissStandIns();
    for (const home of listed) crew.list(home);
    for (const bot of crew.bots())
      if (bot.body !== undefined && bot.unpaid !== true) payOut(crew, bot, bot.body);
    if (crew.switched) campaign.touch();
  };
  return { problems: audit(crew, campaign), resume };
}

function takeRehearsalMarker(): boolean {
  const marker = findMarker("force-integrity-fail");
  if (marker !== undefined) File.Delete(marker);
  return marker !== undefined;
}

/** A parked home that the game has put to sleep is copied by `Despawn`, which save-and-quit never reaches. */
function refreshParked(campaign: Campaign, home: Member): void {
  const body = presentBody(home);
  if (body !== undefined && isParked(home)) {
    campaign.game.RefreshCharacterCampaignData(body, false);
  }
}

export function installSaving(mod: Mod, masks: Masks, lobby: Lobby): void {
  let writing: { crew: Crew; campaign: Campaign; resume: Readiness["resume"] } | undefined;

  // `SavePlayers` stores whatever body a client drives as that client's own, so for its length all are at home.
  mod.platform.patch({
    feature: "saving",
    type: "MultiPlayerCampaign",
    method: "SavePlayers",
    before: () => {
      const crew = takeCensus(mod);
      if (crew?.campaign === undefined) return;
      for (const home of crew.homes()) refreshParked(crew.campaign, home);
      masks.showEveryoneAtHome(true);
    },
    after: () => {
      masks.lift();
      const crew = mod.crews.peek();
      if (crew?.campaign === undefined) return;
      settle(mod, crew, crew.campaign);
      // It has also taken every home off the roster, and save-and-quit has yet to pay the idle ones.
      for (const home of crew.homes()) {
        home.listed = false;
        const idle = livingBody(home)?.IsRemotePlayer === false || home.driver !== home.resident;
        if (idle && isActive(mod, crew)) crew.list(home);
      }
      // The game saves next, with or without the patch below, and cannot load again in mid-transition.
      crew.campaign.untouch();
    },
  });

  mod.platform.patch({
    feature: "saving",
    type: "SaveUtil",
    method: "SaveGame",
    before: (_, call) => {
      writing = undefined;
      if (lobby.isRescuing) return;
      const crew = mod.crews.fresh();
      const campaign = crew?.campaign;
      if (crew === undefined || campaign === undefined) return;
      // Even loading a campaign rewrites its save, and the last good one must stay as it is.
      if (lobby.holds(campaign)) {
        call.PreventExecution = true;
        return;
      }
      const { problems, resume } = makeReady(mod, crew, campaign);
      writing = { crew, campaign, resume };
      if (campaign.newer) return;
      log(`identity: save: minted ${campaign.minted} new ids for ${crew.members.length} crew`);
      campaign.minted = 0;
      campaign.write("version", `${FORMAT_VERSION}`);
      campaign.write("campaign", campaign.read("campaign") ?? mintKey());
      campaign.write("save", mintKey());
      campaign.untouch();
      if (crew.phase !== "ending") return;
      if (takeRehearsalMarker()) problems.push("rehearsal (force-integrity-fail)");
      if (problems.length === 0) return;
      call.PreventExecution = true;
      writing = undefined;
      lobby.rescue(crew, campaign, problems);
    },
    after: () => {
      const written = writing;
      writing = undefined;
      if (written === undefined) return;
      if (!written.campaign.newer) writeMirror(written.crew, written.campaign);
      written.resume();
    },
  });
}

/** The sandbox hides `SaveUtil`. */
export function keepMoreBackups(): void {
  if (!CSActive) return;
  LuaUserData.RegisterType("Barotrauma.SaveUtil");
  const saveUtil = staticsOf("SaveUtil");
  saveUtil.MaxBackupCount = Math.max(saveUtil.MaxBackupCount, 20);
}
