import { VERSION } from "../../../generated/version";
import { COMMANDS, mayUse } from "../../core/commands";
import type { Directory } from "../../core/names";
import { describeSettings } from "../../core/settings";
import { inactivity } from "../activity";
import type { Crew } from "../crew/crew";
import { isParked, presentBody } from "../crew/member";
import type { Member } from "../crew/member";
import type { Player } from "../crew/players";
import type { Mod } from "../mod";
import { ifFree } from "../switching/facts";
import type { Requests } from "../switching/requests";
import type { Listener } from "../talk";
import { roleOf } from "./chat";
import type { Handler } from "./chat";
import { byStep, byWords } from "./choices";

type Verbs = "status" | "list" | "help" | "switch" | "next" | "prev" | "home";

export function numbered(crew: Crew, asker: Listener): Directory<Member> {
  return crew.numbered(asker && crew.teamOf(asker));
}

function stateOf(member: Member): "benched" | "away" | "dead" | "down" | "well" {
  if (member.benched) return "benched";
  if (member.body === undefined || isParked(member)) return "away";
  const body = presentBody(member);
  if (body === undefined || body.IsDead) return "dead";
  return body.IsUnconscious ? "down" : "well";
}

function describe(mod: Mod, crew: Crew, asker: Listener, member: Member, number: number): string {
  const { talk, players, settings } = mod;
  const notes = [talk.text(asker, `state.${stateOf(member)}`, {})];
  const { driver, resident, tag } = member;
  if (driver !== undefined) notes.push(talk.text(asker, "list.driven", { player: driver.client.Name }));
  else if (asker !== undefined && ifFree(mod, crew, asker, member) !== undefined)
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
  const [named, neighbour] = [byWords(mod), byStep(mod)];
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
      const members = crew === undefined ? [] : numbered(crew, asker).entries;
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
      requests.take(asker as Player, named, command, false);
    },
    next: (asker) => {
      requests.take(asker as Player, neighbour, 1, false);
    },
    prev: (asker) => {
      requests.take(asker as Player, neighbour, -1, false);
    },
    home: (asker) => {
      requests.home(asker as Player);
    },
  };
}
