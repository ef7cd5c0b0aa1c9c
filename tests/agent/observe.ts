import { markOfItem, MOST_MARKS } from "../world/world";
import type { ObservedBody, Observation } from "../world/world";
import { campaignIfAny, characters, clients, collect, Game, globals } from "./game";
import type { Body, Info } from "./game";
import { countedItems, nameFoundItems } from "./gear";
import { emptyOutput, memory } from "./memory";
import { seatOf, simulatedClients } from "./players";
import { stage } from "./stage";

export function markedItems(): [number, any][] {
  return countedItems().filter((entry): entry is [number, any] => typeof entry[0] === "number");
}

interface Holdings {
  readonly items: number[];
  readonly gear: string[];
}

/** By the entity id of the body, and under 0 what no crew member holds. */
function holdingsOf(crew: readonly Body[]): (id: number) => Holdings {
  const holdings = new LuaMap<number, Holdings>();
  for (const holder of [0, ...crew.map(({ ID }) => ID)]) holdings.set(holder, { items: [], gear: [] });
  const of = (holder: number): Holdings => holdings.get(holder) ?? of(0);
  const counted = countedItems();
  if (memory.measuring !== true) for (const body of crew) nameFoundItems(body.Inventory.AllItems);
  for (const [thing, item] of counted) {
    const { items, gear } = of(item.GetRootInventoryOwner()?.ID ?? 0);
    if (typeof thing === "number") items.push(thing);
    else gear.push(thing);
  }
  return of;
}

export function strengthOf(body: Body, affliction: string): number {
  return body.CharacterHealth.GetAfflictionStrengthByIdentifier(globals.Identifier.__new(affliction));
}

export function isCrew(body: Body): boolean {
  return (
    body.Info !== undefined && body.Info.Salary < MOST_MARKS && (body.IsOnPlayerTeam === true || body.IsHusk)
  );
}

function stateOf(body: Body): ObservedBody["state"] {
  if (body.IsHusk) return "husk";
  if (body.IsDead)
    return body.CauseOfDeath.Type === globals.CauseOfDeathType.Disconnected ? "parked" : "dead";
  if (body.ClientDisconnected) return "parked";
  return body.IsUnconscious ? "down" : "well";
}

function sightOf(body: Body, { items, gear }: Holdings): ObservedBody {
  const info = body.Info ?? error("a crew member has no info");
  return {
    mark: info.Salary,
    name: info.Name,
    state: stateOf(body),
    bot: body.IsBot,
    money: body.Wallet.Balance,
    salary: body.Wallet.RewardDistribution,
    experience: info.ExperiencePoints,
    helm: campaignIfAny() === undefined ? 100 : info.Job.GetSkillLevel(globals.Identifier.__new("helm")),
    items,
    gear,
    kit: body.Inventory.GetItemInLimbSlot(globals.InvSlotType.Card) !== undefined,
    extras: collect(body.Inventory.AllItems).some(
      (item) =>
        markOfItem(item.Tags) === undefined &&
        !["Card", "Headset", "InnerClothes"].some(
          (slot) => body.Inventory.GetItemInLimbSlot(globals.InvSlotType[slot]) === item,
        ),
    ),
    scratched: strengthOf(body, "testscratch") > 0,
    // In PvP the game gives every bot an order of its own.
    ordered: (info.CurrentOrders as any[]).some(
      (order) => order.Identifier.Value !== "assaultenemy" || order.OrderGiver !== undefined,
    ),
    herpes: strengthOf(body, "spaceherpes") > 0,
    renamable: info.RenamingEnabled,
  };
}

/** The mod's messages, and players' public ones. */
export function readChat(): void {
  for (const client of simulatedClients()) {
    for (const message of client.ChatMsgQueue as any[]) {
      if (message.NetStateID <= client.LastRecvChatMsgID) continue;
      const seat = seatOf(client);
      if (message.SenderName === "CrewSwap") memory.output.chat.push({ seat, text: message.TranslatedText });
      else if (
        message.Type === globals.ChatMessageType.Console &&
        (message.Text as string).includes("[CrewSwap]")
      )
        memory.output.chat.push({ seat, text: `(console) ${message.Text}` });
      else if (message.SenderClient !== undefined || (message.Text as string).endsWith("Hello"))
        memory.output.chat.push({ seat, text: `(public) ${message.Text}` });
      client.LastRecvChatMsgID = message.NetStateID;
    }
  }
}

export function look(): Observation {
  readChat();
  const { output } = memory;
  const { roundsStarted } = stage;
  memory.output = emptyOutput();
  stage.roundsStarted = 0;
  const manager = Game.GameSession?.CrewManager;
  const crew = characters().filter((body) => isCrew(body));
  const held = holdingsOf(crew);
  const marksOf = (infos: LuaIterable<Info> | undefined): number[] =>
    infos === undefined ? [] : collect(infos).map((info): number => info.Salary);
  return {
    ...output,
    running: Game.RoundStarted,
    bank: campaignIfAny()?.Bank.Balance ?? 0,
    bodies: crew.map((body) => sightOf(body, held(body.ID))),
    players: clients().map((client) => ({
      seat: seatOf(client),
      body: client.Character?.Info?.Salary ?? 0,
      home: campaignIfAny()?.GetClientCharacterData(client)?.CharacterInfo.Salary ?? 0,
    })),
    roster: marksOf(manager?.GetCharacterInfos(false)),
    bench: marksOf(manager?.GetReserveBenchInfos()),
    loose: held(0).items,
    looseGear: held(0).gear,
    spent: memory.spent,
    entities: crew.map((body): [number, number] => [body.IsHusk ? 0 : body.Info?.Salary, body.ID]),
    roundsStarted,
  };
}
