import { allowedValues, assign, parseValue } from "../../core/settings";
import { giveHome } from "../campaign/giving";
import { stamp } from "../campaign/tags";
import type { Crew } from "../crew/crew";
import { isBorrowing } from "../crew/players";
import { isActive } from "../activity";
import type { Mod } from "../mod";
import { storeSetting } from "../settings-file";
import type { Control } from "../switching/control";
import type { Listener } from "../talk";
import type { Handler } from "./chat";
import { lookUp, lookUpPair } from "./lookup";
import { numbered } from "./playing";

/** The admin's commands for settings, and for who has which body in a running round. */
export function managingCommands(
  mod: Mod,
  control: Control,
): Record<"set" | "owner" | "release" | "give", Handler> {
  const { talk, players } = mod;
  const inRound = (asker: Listener): Crew | undefined => {
    const crew = mod.crews.fresh();
    if (crew?.phase === "playing" && isActive(mod, crew)) return crew;
    talk.say(asker, "command.round", {});
    return undefined;
  };

  return {
    set: (asker, { setting, words }) => {
      if (setting === undefined) return;
      const { key } = setting;
      const value = parseValue(setting, words.join(" "));
      if (value === undefined) {
        talk.say(asker, "setting.usage", { key, value: mod.settings[key], allowed: allowedValues(setting) });
        return;
      }
      assign(mod.settings, setting, value);
      talk.announce("setting.changed", { key, value });
      const reason = storeSetting(setting, value);
      if (reason !== undefined) talk.say(asker, "setting.unstored", { reason });
      mod.signals.resync();
    },
    owner: (asker, command) => {
      const crew = inRound(asker);
      const pair = crew && lookUpPair(mod, asker, command, numbered(crew, asker));
      if (crew === undefined || pair === undefined) return;
      const [bot, player] = pair;
      if (bot.account !== undefined) {
        talk.say(asker, "owner.home", { name: bot.name });
        return;
      }
      bot.tag.owner = crew.keyOf(player);
      stamp(crew, bot);
      crew.campaign?.touch();
      mod.signals.changed([bot]);
      talk.say(asker, "owner.done", { name: bot.name, player: player.client.Name });
    },
    release: (asker, command) => {
      const crew = inRound(asker);
      const player = crew && lookUp(mod, asker, command, players.directory(), ({ client }) => client.Name);
      if (crew === undefined || player === undefined) return;
      const borrowing = isBorrowing(player);
      control.evict(crew, player, "moved.released");
      if (player.round.home !== undefined) player.round.home.tag.last = undefined;
      talk.say(asker, borrowing ? "release.done" : "release.idle", { player: player.client.Name });
    },
    give: (asker, command) => {
      const crew = inRound(asker);
      const pair = crew && lookUpPair(mod, asker, command, numbered(crew, asker));
      if (crew === undefined || pair === undefined) return;
      const [member, player] = pair;
      const values = { name: member.name, player: player.client.Name };
      const refusal = giveHome(mod, control, crew, member, player);
      if (refusal !== undefined) talk.say(asker, `give.${refusal}`, values);
      else talk.announce("give.done", values);
    },
  };
}
