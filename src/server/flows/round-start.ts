import { isOrphanAccount } from "../../core/ids";
import { reportsForWork } from "../../core/presence";
import { isPermitted } from "../../core/rules";
import { log } from "../../platform/log";
import { carryThrough } from "../../platform/steps";
import { check, demand, report } from "../../selftest/runner";
import { listForSpawning } from "../control/roster";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { homeStateOf } from "../crew/facts";
import type { Member } from "../crew/member";
import { isAdmin } from "../crew/players";
import type { Player } from "../crew/players";
import type { Campaign } from "../game/campaign";
import type { Chat } from "../game/chat";
import type { ServerPlatform } from "../game/features";
import { equipRevived } from "../game/gear";
import { noteLastDriven, setTag } from "../store/tags";
import { payOut } from "../store/wallets";
import type { Presence } from "./presence";
import type { Sync } from "./sync";

/** What `GameServer.StartGame` does for a player's body, in steps for `carryThrough`. */
const EQUIPPING: readonly ((record: CharacterCampaignData, body: Character) => unknown)[] = [
  (record, body) => record.ApplyHealthData(body),
  (record, body) => record.HasItemData && record.SpawnInventoryItems(body, body.Inventory),
  (record, body) => record.ApplyOrderData(body),
  (record, body) => record.ApplyWalletData(body),
  (record) => (record.HasSpawned = true),
  // `StartGame` throws on a home that has this flag and, after a death, no inventory.
  (record) => (record.CharacterInfo.StartItemsGiven = false),
];

function demandLiveCrew(crew: Crew): void {
  for (const { client, driving } of crew.players.all)
    demand(
      client.Character === undefined || driving !== undefined,
      `${client.Name}'s body is not in the crew`,
    );
  for (const info of crew.manager.GetCharacterInfos(false))
    demand(crew.byInfo.get(info.ID)?.body === info.Character, `${info.Name} is not in the crew as spawned`);
}

/** The start of a round, in the order in which the game goes through it. */
export class RoundStart {
  private checked: Campaign | undefined;
  private readonly greeted = new LuaSet<string>();

  constructor(
    private readonly platform: ServerPlatform,
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly presence: Presence,
    private readonly chat: Chat,
  ) {}

  /** Absent players' homes report for work. */
  beforeBotsSpawn(): void {
    const crew = this.sync.update();
    if (crew === undefined) return;
    const active = this.activity.isOn(crew);
    for (const home of crew.homes()) {
      const { info, record, account } = home;
      if (record === undefined) continue;
      const facts = {
        spawned: record.HasSpawned,
        lost: info.PermanentlyDead,
        orphan: isOrphanAccount(account),
      };
      if (!reportsForWork(facts, active, this.activity.settings)) continue;
      // With this flag and no inventory, the game spawns it bare; without the flag, with a job kit.
      info.StartItemsGiven = record.HasItemData;
      listForSpawning(crew, home);
    }
  }

  afterBotSpawns(body: Character, spawnPoint: () => WayPoint): void {
    const { crew } = this.sync;
    if (crew === undefined) return;
    let member: Member | undefined;
    const equip = EQUIPPING.map(
      (step) => () => member?.kind === "home" && member.record && step(member.record, body),
    );
    carryThrough([() => (member = body.Info && crew.byInfo.get(body.Info.ID)), ...equip]);
    this.sync.spawning();
    const bot = member?.kind === "bot" && this.activity.isOn(crew) ? member : undefined;
    if (bot === undefined) return;
    this.platform.attempt("wallets", "spawn", () => payOut(crew, bot, body));
    if (bot.tag.revived === undefined) return;
    const { revived: _, ...tag } = bot.tag;
    setTag(crew, bot, tag);
    this.platform.attempt("gear", "spawn", () => equipRevived(body, bot.info, spawnPoint()));
  }

  started(): void {
    const crew = this.sync.reread();
    if (crew === undefined) return;
    if (crew.campaign !== undefined && crew.campaign !== this.checked) {
      this.checked = crew.campaign;
      if (report(check("live-crew-list", () => demandLiveCrew(crew))) === "failed")
        this.platform.health.fail("switching", "the live crew cannot be read");
    }
    const hindrance = this.activity.hindrance(crew);
    log(`round start, active: ${hindrance === undefined}`);
    if (hindrance === undefined) this.presence.placeAll(crew);
    else this.chat.tellPlayers(`inactive.${hindrance}`, {});
  }

  /** Somebody who connects in mid-round has no character until the game spawns one. */
  welcomeLatecomer(player: Player): void {
    const { crew } = this.sync;
    const open = crew?.phase === "playing" && this.activity.isOn(crew);
    if (open && homeStateOf(player) === "unspawned" && isPermitted(isAdmin(player), this.activity.settings))
      this.chat.say(player, "hint.guest", {});
  }

  /** A new player is told once how to switch, as soon as they have a body. */
  greet(crew: Crew, player: Player): void {
    const { home, account } = player;
    if (home === undefined || home.tag.turn !== undefined || player.driving === undefined) return;
    if (!this.activity.isOn(crew) || this.activity.settings.switching === "off") return;
    noteLastDriven(home, home.tag.last, 0);
    if (!this.greeted.has(account)) this.chat.say(player, "hint", {});
    this.greeted.add(account);
  }
}
