import type { Override, Overrides } from "../../platform/overrides";
import { everyoneAtHome, shownIn } from "../control/masks";
import { reconcileRoster, unlist, withoutHomes } from "../control/roster";
import type { Activity } from "../crew/activity";
import type { Crew } from "../crew/crew";
import { hasDied, isParked, presentBody } from "../crew/member";
import type { Bot, Home } from "../crew/member";
import { isBorrowing, ownInfo } from "../crew/players";
import type { Campaign } from "../game/campaign";
import { enlist } from "../game/roster";
import { audit, writtenBots } from "../store/audit";
import { sealed } from "../store/seal";
import { belongingsOf, settle, storeCorpses } from "../store/settlement";
import { payOut } from "../store/wallets";
import type { Sync } from "./sync";

/** The money of a dead home whose body was gone before Lua was reloaded. */
export interface Purse {
  readonly home: Home;
  readonly wallet: XElement;
}

function retainsExperience(body: Character | undefined): boolean {
  return body?.HasAbilityFlag(AbilityFlags.RetainExperienceForNewCharacter) === true;
}

/** For a save in mid-round, which cannot yet revive anyone: these dead are written as they were last saved. */
function standInsFor(crew: Crew, dead: readonly Bot[]): Override {
  return (undo) => {
    for (const bot of dead) {
      const added = enlist(crew.manager, bot.info.Save(undefined), belongingsOf(bot));
      undo(() => crew.manager.RemoveCharacterInfo(added()));
    }
  };
}

/**
 * The end of a round and its save, in the order of a level transition. Save-and-quit stores the players first and
 * pays afterwards, and an unsaved end skips both. flows/write.ts puts the result on disk.
 */
export class Save {
  /** The stamp with which the players were stored, until a write takes it. */
  private unwrittenStamp: string | undefined;

  constructor(
    private readonly sync: Sync,
    private readonly activity: Activity,
    private readonly overrides: Overrides,
  ) {}

  /** Every way of ending comes through here. */
  private takeCensus(): Crew | undefined {
    const crew = this.sync.reread();
    this.sync.freeze();
    if (crew?.campaign === undefined || crew.phase === "lobby") return crew;
    // Going on from memory would drop a bot's money, and a dead bot.
    const reviving = this.activity.revives(crew);
    if (crew.bots().some((bot) => (bot.body?.Wallet.Balance ?? 0) > 0 || (reviving && hasDied(bot))))
      crew.campaign.noteUnsaved();
    return crew;
  }

  /** `DoLevelTransition` has just noted the experience of each driven body that retains it, as its driver's. */
  beforeRoundEnds(): void {
    const crew = this.takeCensus();
    const game = crew?.campaign?.game;
    if (crew === undefined || game === undefined) return;
    if (this.activity.revives(crew) && crew.campaign?.newer === false) storeCorpses(crew);
    for (const player of crew.players.all.filter((each) => isBorrowing(each))) {
      const { client, home } = player;
      if (retainsExperience(client.Character)) game.ClearSavedExperiencePoints(client);
      if (!retainsExperience(home?.body)) continue;
      this.overrides.during(() => {
        this.overrides.put(shownIn(player, home?.body));
        game.SaveExperiencePoints(client);
      });
    }
  }

  /** The game pays each client's character, and then gives experience to the bots: with all at home, everyone once. */
  beforePay(): void {
    const crew = this.sync.update();
    if (crew !== undefined) this.overrides.put(everyoneAtHome(crew, "pay"));
  }

  /** `SavePlayers` stores whatever body a client drives as that client's own, so for its length all are at home. */
  beforePlayersAreStored(): Purse[] {
    const crew = this.takeCensus();
    if (crew?.campaign === undefined) return [];
    for (const home of crew.homes()) {
      // A parked home that the game has put to sleep is copied by `Despawn`, which save-and-quit never reaches.
      const body = presentBody(home);
      if (body !== undefined && isParked(home)) crew.campaign.game.RefreshCharacterCampaignData(body, false);
    }
    const purses = crew.homes().flatMap((home): Purse[] => {
      const wallet =
        crew.switched && home.body === undefined && hasDied(home) ? home.record?.WalletData : undefined;
      return wallet === undefined ? [] : [{ home, wallet }];
    });
    // It stores a player who lives on as a husk as that husk.
    for (const { client, home } of crew.players.all) {
      const husk = client.Character?.IsHusk === true ? client.Character.Info : undefined;
      if (home !== undefined && husk !== undefined) crew.rehouse(home, husk);
    }
    this.overrides.put(everyoneAtHome(crew, "save"));
    return purses;
  }

  afterPlayersAreStored(purses: readonly Purse[] = []): void {
    const { crew } = this.sync;
    this.sync.freeze();
    if (crew?.campaign === undefined) return;
    // The game saves next, with or without the patch below, and cannot load again in mid-transition.
    crew.campaign.noteSaved();
    const { campaign } = crew;
    sealed(campaign, false, () => settle(crew, campaign, this.activity.revives(crew)));
    this.unwrittenStamp = campaign.stamp;
    for (const { home, wallet } of purses) if (home.record !== undefined) home.record.WalletData = wallet;
    campaign.noteSaved();
    // It has also taken every home off the roster, and save-and-quit has yet to pay the idle ones.
    reconcileRoster(this.activity, crew, crew.members);
  }

  /** `prepare`, under a stamp that no file has yet, unless `keepStamp`. */
  prepareAndSeal(crew: Crew, campaign: Campaign, keepStamp: boolean): string[] {
    const isUnused = campaign.stamp === this.unwrittenStamp;
    this.unwrittenStamp = undefined;
    return sealed(campaign, keepStamp || isUnused, () => this.prepare(crew, campaign));
  }

  /** Puts on overrides that bring the game's stores into the state in which they are written. Returns what is wrong. */
  prepare(crew: Crew, campaign: Campaign): string[] {
    const { activity, overrides } = this;
    const reviving = activity.revives(crew);
    const goesOn = crew.phase !== "ending" && !campaign.newer;
    overrides.put(withoutHomes(activity, crew));
    overrides.put((undo) => {
      if (goesOn) undo(() => resume(crew, campaign));
      settle(crew, campaign, reviving);
    });
    if (campaign.newer || this.sync.identity === undefined) return [];
    // The game skips a bot that has fallen, unless it is on the bench or has just come off it.
    const fallen = goesOn ? crew.bots().filter((bot) => hasDied(bot) || bot.body?.Removed === true) : [];
    const written = fallen.length === 0 ? [] : writtenBots(crew);
    const skipped = fallen.filter(({ tag }) => !written.some(({ id }) => id === tag.id));
    const returning = skipped.filter((bot) => reviving && hasDied(bot));
    overrides.put(standInsFor(crew, returning));
    return audit(
      crew,
      campaign,
      this.sync.identity,
      skipped.filter((bot) => !returning.includes(bot)),
    );
  }

  beforeGameEnds(): void {
    const crew = this.takeCensus();
    if (crew === undefined) return;
    for (const home of crew.homes()) {
      // The game's `EndRound` is yet to come, and will not find it in the crew.
      const missed = home.listed === true && home.driver === undefined && crew.session.IsRunning;
      unlist(crew, home);
      if (missed) presentBody(home)?.CheckTalents(AbilityEffectType.OnRoundEnd);
    }
    // `StartGame` makes a body from `Client.CharacterInfo` for a player who is not in the save that it loads.
    for (const player of crew.players.all)
      if (isBorrowing(player)) player.client.CharacterInfo = ownInfo(player);
    this.sync.soon();
  }
}

/** Lets a round that is still being played go on. */
function resume(crew: Crew, campaign: Campaign): void {
  for (const bot of crew.bots())
    if (bot.body !== undefined && bot.round.paid === true) payOut(crew, bot, bot.body);
  if (crew.switched) campaign.noteUnsaved();
}
