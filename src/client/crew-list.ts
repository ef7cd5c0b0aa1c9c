import { argument } from "../platform/platform";
import type { Asking } from "./asking";
import type { Journey } from "./journey";
import type { KnownCrew } from "./known-crew";
import { MarkedRow } from "./marked-row";
import { marksOf, toolTipOf } from "./marks";
import { bodyWithId } from "./mod";
import type { ClientPlatform } from "./mod";
import { childrenOf } from "./widgets";

const SECONDS_BETWEEN_LOOKS_AT_THE_DOWNED = 1;

function rowsOfList(): GUIComponent[] {
  return childrenOf(Game.GameSession?.CrewManager.crewList.Content);
}

/** In the order in which this player has dragged them. */
export function bodiesInList(): Character[] {
  return rowsOfList().map((row) => row.UserData as Character);
}

/** The game's crew list: its clicks, and the marks on its rows. */
export class CrewList {
  /** What the tooltip of the player's own row says of the keys. */
  keys = "";
  private marked = new LuaMap<number, MarkedRow>();
  private downed = new LuaSet<number>();
  private readonly lookAtDownedSoon: (this: void) => void;

  constructor(
    private readonly platform: ClientPlatform,
    private readonly crew: KnownCrew,
    private readonly journey: Journey,
  ) {
    // No method of the game is called when a body gets up.
    this.lookAtDownedSoon = platform.timer("styling", "downed", SECONDS_BETWEEN_LOOKS_AT_THE_DOWNED, () => {
      const { downed } = this;
      this.downed = new LuaSet();
      for (const body of downed) this.mark(body);
    });
  }

  install(asking: Asking, onRow: () => void): void {
    const { platform } = this;
    // The game calls this for a press that is released without the row having been dragged anywhere.
    platform.patch({
      feature: "clicks",
      type: "CrewManager",
      method: "CharacterClicked",
      after: (_, call) => {
        const body = argument(call, "selection") as Character | undefined;
        if (body === undefined) return;
        asking.ask(body);
        this.mark(body.ID);
      },
    });
    platform.patch({
      feature: "styling",
      type: "CrewManager",
      method: "AddCharacterToCrewList",
      after: (_, call) => {
        const row = call.ReturnValue as GUIComponent | undefined;
        if (row === undefined) return;
        this.marked.delete((row.UserData as Character).ID);
        this.markRow(row);
        onRow();
      },
    });
    // It gives the row a new tooltip.
    platform.patch({
      feature: "styling",
      type: "CrewManager",
      method: "RenameCharacter",
      before: () => this.clear(),
      after: () => this.markAll(),
    });
    // The server keeps whoever cannot act stunned, and tells of that every two seconds at most.
    platform.patch({
      feature: "styling",
      type: "Character",
      method: "SetStun",
      after: (body: Character) => {
        if (this.marked.has(body.ID)) this.watchWhileStunned(body);
      },
    });
    // The two ways in which a client hears of money. `Wallet.SettingsChanged` tells only of its own changes.
    platform.patch({
      feature: "wallets",
      type: "MultiPlayerCampaign",
      method: "ClientReadMoney",
      after: () => this.markAll(),
    });
    platform.patch({
      feature: "wallets",
      type: "Character",
      method: "SetMoney",
      after: (body: Character) => this.mark(body.ID),
    });
    platform.on("stop", "styling", () => this.clear());
  }

  markAll(): void {
    this.attempt(() => {
      const known = this.marked;
      this.marked = new LuaMap();
      for (const row of rowsOfList()) {
        const id = (row.UserData as Character).ID;
        const marked = known.get(id);
        if (marked !== undefined) this.marked.set(id, marked);
        this.markRow(row);
      }
    });
  }

  mark(id: number | undefined): void {
    this.attempt(() => {
      const body = bodyWithId(id);
      const row = body && Game.GameSession?.CrewManager.crewList.Content.GetChildByUserData(body);
      if (row !== undefined) this.markRow(row);
    });
  }

  private attempt(run: () => void): void {
    if (this.platform.health.off["crew-list"] !== true) this.platform.attempt("styling", "marks", run);
  }

  private clear(): void {
    for (const [, marked] of this.marked) marked.clear();
    this.marked = new LuaMap();
  }

  private markRow(widget: GUIComponent): void {
    const { crew } = this;
    const body = widget.UserData as Character;
    const id = body.ID;
    const row = crew.active ? crew.rows.get(id) : undefined;
    if (row === undefined) {
      this.marked.get(id)?.clear();
      return;
    }
    const marked = this.marked.get(id) ?? new MarkedRow(widget);
    this.marked.set(id, marked);
    const standing = { body, row, isDestination: id === this.journey.destination() };
    marked.show(marksOf(crew, standing), toolTipOf(crew, standing, this.keys));
    this.watchWhileStunned(body);
  }

  /** A stun counts as being down once it has lasted a second. */
  private watchWhileStunned(body: Character): void {
    if (body.Stun === 0 && !body.IsKnockedDown) return;
    this.downed.add(body.ID);
    this.lookAtDownedSoon();
  }
}
