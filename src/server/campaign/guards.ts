import { argument } from "../../platform/platform";
import { livingBody } from "../crew/member";
import type { Member } from "../crew/member";
import { isBorrowing } from "../crew/players";
import type { Mod } from "../mod";
import type { Control } from "../switching/control";
import { stamp } from "./tags";

/** The HR menu shows idle homes as bots. It may not fire, rename or bench them. */
function guardHumanResources(mod: Mod, control: Control): void {
  let shielded: Member[] = [];
  const unshield = (): void => {
    for (const { body, driver } of shielded)
      if (body !== undefined) body.IsRemotePlayer = driver !== undefined;
    shielded = [];
  };
  // A malformed packet makes the method throw, which skips the callback after it.
  const unshieldSoon = mod.platform.timer("switching", "unshield", 0, unshield);

  mod.platform.patch({
    feature: "switching",
    type: "MultiPlayerCampaign",
    method: "ServerReadCrew",
    before: () => {
      for (const home of mod.crews.current()?.homes() ?? []) {
        const body = livingBody(home);
        if (body === undefined || body.IsRemotePlayer) continue;
        // The game fires and renames only those whose `IsBot` holds.
        body.IsRemotePlayer = true;
        shielded.push(home);
        unshieldSoon();
      }
    },
    after: () => {
      unshield();
      mod.crews.fresh();
    },
  });

  // The game takes the price of a hire before it finds the roster full, so idle homes must not fill it.
  let setAside: Member[] = [];
  mod.platform.patch({
    feature: "switching",
    type: "CrewManager",
    method: "ToggleReserveBenchStatus",
    after: () => {
      for (const home of setAside) mod.crews.last?.list(home);
      setAside = [];
    },
    before: (_, call) => {
      const crew = mod.crews.current();
      const info = argument(call, "characterInfo") as CharacterInfo;
      const member = crew?.byInfo.get(info.ID);
      const client = argument(call, "client") as Client | undefined;
      if (crew === undefined) return;
      if (member?.account !== undefined) {
        call.PreventExecution = true;
        if (client !== undefined) mod.talk.say(mod.players.of(client), "guard.bench", { name: member.name });
        return;
      }
      if (member?.driver !== undefined) control.evict(crew, member.driver, "moved.benched");
      if (member === undefined && argument(call, "confirmPendingHire") === true) {
        // The hire is not in the roster yet. The index will find it there with this tag.
        const owner = client && mod.settings.pool === "own" ? crew.keyOf(mod.players.of(client)) : undefined;
        stamp(crew, { info, tag: { wallet: 0, owner } });
        setAside = crew.homes().filter(({ listed }) => listed);
        for (const home of setAside) crew.unlist(home);
      }
      mod.signals.resync();
    },
  });
}

function guardTakeover(mod: Mod, control: Control): void {
  mod.platform.patch({
    feature: "switching",
    type: "Networking.GameServer",
    method: "ReadTakeOverBotMessage",
    before: (_, call) => {
      const crew = mod.crews.fresh();
      if (crew?.campaign === undefined) return;
      const player = mod.players.of(argument(call, "sender") as Client);
      const message = argument(call, "inc") as ReadMessage;
      const position = message.BitPosition;
      const target = crew.byInfo.get(message.ReadUInt16());
      message.BitPosition = position;
      // On its path through the respawn shuttle, the game discards the sender's home without looking at it.
      const homeLives = player.round.home?.info.PermanentlyDead === false;
      if (homeLives || target?.account !== undefined || (target?.driver ?? player) !== player) {
        call.PreventExecution = true;
        mod.talk.say(player, "guard.takeover", {});
        return;
      }
      if (isBorrowing(player)) control.sendHome(crew, player);
      mod.signals.resync();
    },
  });
}

/** The button sits on the page of the body being driven, but discards the home. */
function guardDiscard(mod: Mod): void {
  mod.platform.patch({
    feature: "switching",
    type: "MultiPlayerCampaign",
    method: "DiscardClientCharacterData",
    before: (_, call) => {
      const player = mod.players.of(argument(call, "client") as Client);
      const { round } = player;
      // The client repeats the request in every packet.
      if (round.home === undefined && mod.crews.last?.stale === false && !isBorrowing(player)) return;
      const crew = mod.crews.current();
      const lost = round.home?.info.PermanentlyDead === true;
      const borrowed = round.home?.driver !== undefined && round.home.driver !== player;
      if (lost || !(round.discardRefused === true || isBorrowing(player) || borrowed)) {
        if (crew !== undefined && round.home !== undefined) crew.unlist(round.home);
        mod.signals.resync();
        return;
      }
      call.PreventExecution = true;
      if (round.discardRefused !== true) mod.talk.say(player, "guard.discard", {});
      round.discardRefused = true;
    },
  });
}

export function installGuards(mod: Mod, control: Control): void {
  guardHumanResources(mod, control);
  guardTakeover(mod, control);
  guardDiscard(mod);
}
