import { VERSION } from "../../../generated/version";
import { COMMANDS, mayUse } from "../../core/commands";
import { describeSettings } from "../../core/settings";
import { inactivity } from "../activity";
import type { Crew } from "../crew/crew";
import { presentBody, teamOf, wasParked } from "../crew/member";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import { isFree } from "../switching/facts";
import type { Requests } from "../switching/requests";
import type { Listener } from "../talk";
import { roleOf } from "./chat";
import type { Handler } from "./chat";
import { lookUp } from "./lookup";

type Verbs = "status" | "list" | "help" | "switch" | "next" | "prev" | "home";

/** The crew as `list` numbers it for this asker. Those with no body this round come last. */
export function numbered(crew: Crew, asker: Listener): Member[] {
  const list = crew.onDuty(asker && teamOf(asker.client));
  if (list.length === crew.members.length) return list;
  for (const member of crew.members)
    if (member.body === undefined && !member.info.PermanentlyDead) list.push(member);
  return list;
}

function stateOf(member: Member): "benched" | "away" | "dead" | "down" | "well" {
  if (member.benched) return "benched";
  if (member.body === undefined || wasParked(member.info)) return "away";
  const body = presentBody(member);
  if (body === undefined || body.IsDead) return "dead";
  return body.IsUnconscious ? "down" : "well";
}

function describe(mod: Mod, crew: Crew, asker: Listener, member: Member, number: number): string {
  const { talk, players, settings } = mod;
  const notes = [talk.text(asker, `state.${stateOf(member)}`, {})];
  const { driver, resident, tag } = member;
  if (driver !== undefined) notes.push(talk.text(asker, "list.driven", { player: driver.client.Name }));
  else if (asker !== undefined && isFree(mod, crew, asker, member))
    notes.push(talk.text(asker, "list.free", {}));
  if (resident !== undefined) {
    notes.push(
      talk.text(asker, resident === asker ? "list.yours" : "list.home", { player: resident.client.Name }),
    );
  } else if (member.account !== undefined) {
    notes.push(talk.text(asker, "list.absent", {}));
  } else if (tag.owner !== undefined && settings.pool === "own") {
    const owner = players.known.find((player) => crew.keyOf(player) === tag.owner);
    notes.push(
      talk.text(asker, owner === undefined ? "list.reserved" : "list.owned", {
        player: owner?.client.Name ?? "",
      }),
    );
  }
  return `${number}. ${member.name} (${member.job}): ${notes.join(", ")}`;
}

/** The commands that every player has. */
export function playingCommands(mod: Mod, requests: Requests): Record<Verbs, Handler> {
  const { talk, crews } = mod;
  return {
    status: (asker) => {
      const reason = inactivity(mod, crews.current());
      talk.sayLines(asker, [
        `CrewSwap ${VERSION}: ${talk.text(asker, reason === undefined ? "status.active" : `inactive.${reason}`, {})}`,
        describeSettings(mod.settings),
        ...(mod.rival === undefined ? [] : [mod.rival]),
        ...mod.health.faults.map((fault) => talk.text(asker, "status.fault", { fault })),
      ]);
    },
    list: (asker) => {
      const crew = crews.fresh();
      const members = crew === undefined ? [] : numbered(crew, asker);
      if (crew === undefined || members.length === 0) talk.say(asker, "list.empty", {});
      else
        talk.sayLines(
          asker,
          members.map((member, index) => describe(mod, crew, asker, member, index + 1)),
        );
    },
    help: (asker) => {
      const role = roleOf(asker);
      const prefix = role === "console" ? "crewswap" : "!swap";
      const usable = COMMANDS.filter((spec) => mayUse(spec, role));
      talk.sayLines(
        asker,
        usable.map(({ usage, verb }) => `${prefix} ${usage}: ${talk.text(asker, `help.${verb}`, {})}`),
      );
    },
    switch: (asker, command) => {
      const player = asker as Player;
      requests.take(player, (crew) => {
        const free = (member: Member): boolean => isFree(mod, crew, player, member);
        return lookUp(mod, player, command, numbered(crew, player), (member) => member.name, free);
      });
    },
    next: (asker) => {
      requests.step(asker as Player, 1);
    },
    prev: (asker) => {
      requests.step(asker as Player, -1);
    },
    home: (asker) => {
      requests.home(asker as Player);
    },
  };
}
