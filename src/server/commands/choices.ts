import type { Command } from "../../core/commands";
import { cycle } from "../../core/rules";
import type { Mod } from "../mod";
import { ifFree, targetOf } from "../switching/facts";
import type { Choice } from "../switching/requests";
import { lookUp } from "./lookup";

/** The body that a command's words mean. Of several who share a job, it is the first who is free. */
export function byWords(mod: Mod): Choice<Command> {
  return (crew, player, command) => {
    const directory = crew.numbered(crew.teamOf(player));
    const { found, byJob } = directory.match(command.words);
    if (byJob === true) {
      for (const member of found) {
        const free = ifFree(mod, crew, player, member);
        if (free !== undefined) return free;
      }
    }
    const member =
      byJob === true || found.length === 1
        ? found[0]
        : lookUp(mod, player, command, directory, ({ name }) => name);
    return member && targetOf(crew, player, member);
  };
}

/** The free body after the asker's own in their list, or with -1 the one before. */
export function byStep(mod: Mod): Choice<1 | -1> {
  return (crew, player, step) => {
    const { entries, places } = crew.numbered(crew.teamOf(player));
    const { driving } = player.round;
    const next = cycle(entries, (driving && places.get(driving)) ?? 0, step, (member) =>
      ifFree(mod, crew, player, member),
    );
    if (next === undefined) mod.talk.say(player, "switch.none", {});
    return next;
  };
}
