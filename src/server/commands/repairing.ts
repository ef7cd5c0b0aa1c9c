import { reasonOf } from "../../platform/log";
import { inactivity, isIronman } from "../activity";
import type { Campaign } from "../campaign/campaign";
import { departed, remember } from "../campaign/departures";
import type { Departed } from "../campaign/departures";
import { carryOutImport, planImport } from "../campaign/import";
import type { Lobby } from "../campaign/lobby";
import { enlist } from "../campaign/roster";
import { makeReady } from "../campaign/saving";
import { stamp } from "../campaign/tags";
import type { Crew } from "../crew/crew";
import { mintKey } from "../crew/keys";
import type { Mod } from "../mod";
import type { Listener } from "../talk";
import { element, setAttribute } from "../xml";
import type { Handler } from "./chat";
import { lookUp } from "./lookup";
import { Directory } from "../../core/names";

function bringBack(crew: Crew, campaign: Campaign, { id, character }: Departed): void {
  // A permanently dead home stays on record under this id until its owner moves on.
  for (const grave of crew.members.filter(({ tag }) => tag.id === id)) {
    grave.tag.id = mintKey();
    stamp(crew, grave);
  }
  remember(
    campaign,
    departed(campaign).filter((each) => each.id !== id),
  );
  for (const flag of ["permanentlydead", "IsOnReserveBench"]) setAttribute(character, flag, "false");
  const bot = crew.add(enlist(crew.manager, character, { items: element("inventory") }), undefined);
  bot.tag.id = id ?? mintKey();
  stamp(crew, bot);
  campaign.touch();
}

/** The admin's commands for a campaign that needs mending. */
export function repairingCommands(mod: Mod, lobby: Lobby): Record<"check" | "restore" | "import", Handler> {
  const { talk } = mod;
  /** In the lobby, memory may hold an unsaved round, and the start button loads the save again anyway. */
  const open = (asker: Listener, fromDisk: boolean, run: (crew: Crew, campaign: Campaign) => void): void => {
    let crew = mod.crews.fresh();
    const reason = inactivity(mod, crew);
    if (reason !== undefined && reason !== "ironman") {
      talk.say(asker, `inactive.${reason}`, {});
      return;
    }
    const busy =
      crew === undefined || crew.phase === "ending" || (crew.phase === "lobby" && crew.session.IsRunning);
    if (!busy && fromDisk && crew?.phase === "lobby") crew = lobby.reload();
    if (busy || crew?.campaign === undefined) talk.say(asker, "command.campaign", {});
    else run(crew, crew.campaign);
  };

  return {
    check: (asker) => {
      open(asker, true, (crew, campaign) => {
        const { problems, resume } = makeReady(mod, crew, campaign);
        resume();
        if (problems.length > 0) {
          talk.say(asker, "check.failed", { problems: problems.join("; ") });
          return;
        }
        talk.say(asker, "check.passed", { count: crew.members.length });
        if (!lobby.holds(campaign)) return;
        lobby.release();
        // Clients take a save only if it bears the id that loading gave the campaign.
        Game.SaveGame(campaign.savePath());
        talk.announce("lobby.released", {});
      });
    },

    restore: (asker, command) => {
      open(asker, command.words.length > 0, (crew, campaign) => {
        const serving = crew.members.filter((member) => !member.info.PermanentlyDead);
        const list = departed(campaign).filter(({ id }) => !serving.some(({ tag }) => tag.id === id));
        const text = command.words.join(" ");
        const gone = new Directory(list);
        const present =
          gone.match(command.words).found.length === 0
            ? new Directory(serving).match(command.words).found[0]
            : undefined;
        if (isIronman(crew)) talk.say(asker, "restore.ironman", {});
        else if (lobby.holds(campaign)) talk.say(asker, "lobby.held", {});
        else if (text !== "" && present !== undefined)
          talk.say(asker, "restore.present", { name: present.name });
        else if (list.length === 0) talk.say(asker, "restore.nobody", {});
        else if (text === "")
          talk.sayLines(
            asker,
            list.map(({ name }, index) => `${index + 1}. ${name}`),
          );
        else {
          const chosen = lookUp(mod, asker, command, gone, ({ name }) => name);
          if (chosen === undefined) return;
          bringBack(crew, campaign, chosen);
          if (crew.phase === "lobby") Game.SaveGame(campaign.savePath());
          talk.announce("restore.done", { name: chosen.name });
        }
      });
    },

    import: (asker, { words, spec }) => {
      const confirmed = string.lower(words.join(" ")) === "confirm";
      if (!confirmed && words.length > 0) {
        talk.say(asker, "command.usage", { usage: spec.usage });
        return;
      }
      open(asker, false, (crew, campaign) => {
        const [ok, plan] = pcall(planImport, crew, campaign);
        if (!ok) talk.say(asker, "import.failed", { reason: reasonOf(plan) });
        else if (plan.records.length + plan.repeats === 0) talk.say(asker, "import.nothing", {});
        else if (!confirmed) {
          const names = plan.records.map((record) => record.CharacterInfo.Name);
          talk.sayLines(asker, [
            talk.text(asker, "import.preview", { count: names.length, repeats: plan.repeats }),
            ...names,
          ]);
        } else if (crew.phase !== "lobby") talk.say(asker, "import.lobby", {});
        else if (lobby.holds(campaign)) talk.say(asker, "lobby.held", {});
        else {
          open(asker, true, (loaded, onDisk) => {
            const [done, caught] = pcall(carryOutImport, loaded, onDisk, planImport(loaded, onDisk));
            if (done) talk.announce("import.done", { count: plan.records.length });
            else talk.say(asker, "import.failed", { reason: reasonOf(caught) });
          });
        }
      });
    },
  };
}
