import { refuseGift } from "../../src/core/giving";
import type { Gift, Receiver } from "../../src/core/giving";
import { allowsTakeover, judgeBenching, judgeDiscard } from "../../src/core/guards";
import { belongsInRoster, isShownAtHome } from "../../src/core/homes";
import type { Whereabouts } from "../../src/core/homes";
import { useOfMirror } from "../../src/core/mirror";
import type { MirrorHead } from "../../src/core/mirror";
import { judgeImport, judgeRestore, recordsToImport } from "../../src/core/repairs";
import type { RestoreRequest } from "../../src/core/repairs";
import { mustRescue, onStart, keepsHomesMoney } from "../../src/core/saving";
import { same } from "../expect";
import { rule } from "./table";

rule(
  "[SW-10] an idle home is in the game's roster",
  { idle: true, ownerBorrows: false, active: true },
  (facts) => belongsInRoster(facts, () => facts.active),
  [
    [{}, true],
    [{ idle: false }, false],
    [{ active: false }, false],
    [{ active: false, ownerBorrows: true }, true],
  ],
);

rule<Whereabouts, boolean>(
  "[SA-1] a save is shown each player in their home",
  { body: "crew", home: "alive" },
  isShownAtHome,
  [
    [{}, true],
    [{ home: "dead" }, true],
    [{ home: "gone" }, true],
    [{ home: "none" }, true],
    [{ body: "home" }, false],
    [{ body: "husk" }, false],
    [{ body: "stranger" }, true],
    [{ body: "stranger", home: "none" }, false],
    [{ body: "none" }, true],
    [{ body: "none", home: "dead" }, false],
  ],
);

rule(
  "[SW-11] a takeover needs a lost home and a free bot",
  { homeLives: false, targetIsHome: false, targetHasOtherDriver: false, targetIsBenchedAboard: false },
  allowsTakeover,
  [
    [{}, true],
    [{ homeLives: true }, false],
    [{ targetIsHome: true }, false],
    [{ targetHasOtherDriver: true }, false],
    [{ targetIsBenchedAboard: true }, false],
  ],
);

rule(
  "[SW-11] a discard is refused once, and then in silence",
  { homeLost: false, borrowed: false, outlivedBody: false, refusedBefore: false },
  judgeDiscard,
  [
    [{}, "allow"],
    [{ borrowed: true }, "refuse"],
    [{ refusedBefore: true }, "refuse-again"],
    [{ homeLost: true, borrowed: true, refusedBefore: true }, "allow"],
  ],
);

it("[SW-11] a home is never benched, and only a candidate is hired", () => {
  same(
    [
      judgeBenching("home", true),
      judgeBenching("bot", true),
      judgeBenching("candidate", true),
      judgeBenching("candidate", false),
    ],
    ["refuse", "allow", "hire", "allow"],
  );
});

rule<Receiver & Gift & { mortality: Parameters<typeof refuseGift>[0] }, string>(
  "[CM-1] a gift needs a campaign, a player who can take it, and a character that is free",
  {
    mortality: "respawn",
    inRound: true,
    spectating: false,
    drivesLivingBody: true,
    home: "alive",
    ownerConnected: false,
    benched: false,
    body: "alive",
  },
  (facts) => refuseGift(facts.mortality, facts, facts) ?? "given",
  [
    [{}, "given"],
    [{ body: "stored" }, "given"],
    [{ mortality: "no-campaign" }, "campaign"],
    [{ mortality: "ironman" }, "campaign"],
    [{ inRound: false }, "player"],
    [{ spectating: true }, "player"],
    [{ home: "neither" }, "player"],
    [{ home: "lost", drivesLivingBody: false, spectating: true }, "given"],
    [{ ownerConnected: true }, "taken"],
    [{ benched: true }, "body"],
    [{ body: "neither" }, "body"],
  ],
);

rule(
  "[SF-5 MO-1 SA-8] a start from the lobby is held, reloads or announces before it goes ahead",
  { held: false, unsaved: false, unannouncedOrphans: false },
  onStart,
  [
    [{}, "start"],
    [{ unannouncedOrphans: true }, "announce"],
    [{ unsaved: true, unannouncedOrphans: true }, "reload"],
    [{ held: true, unsaved: true }, "held"],
  ],
);

it("[SF-5 MO-2] only a round's end is rescued, and homes' money is kept only after a switch", () => {
  same(
    [mustRescue("ending", ["x"]), mustRescue("ending", []), mustRescue("playing", ["x"])],
    [true, false, false],
  );
  same(
    [keepsHomesMoney("ending", true), keepsHomesMoney("ending", false), keepsHomesMoney("playing", true)],
    [true, false, false],
  );
});

rule<MirrorHead & { own: string | false; backup: boolean }, string>(
  "[SA-6 SA-7] a mirror applies to its own save alone",
  { foreign: false, version: "1", campaign: "c", save: "s", own: "c", backup: false },
  (facts) =>
    useOfMirror(facts, {
      campaign: facts.own === false ? undefined : facts.own,
      save: "s",
      backup: facts.backup,
    }),
  [
    [{}, "all"],
    [{ save: "later" }, "keys"],
    [{ campaign: "other" }, "other-campaign"],
    [{ own: false }, "other-campaign"],
    [{ version: "2" }, "all"],
    [{ version: "3" }, "other-version"],
    [{ foreign: true, own: false }, "foreign"],
    [{ foreign: true, own: false, backup: true }, "nothing"],
    [{ foreign: true }, "nothing"],
  ],
);

rule<RestoreRequest, string>(
  "[SF-6] restore refuses, lists or brings back",
  { ironman: false, held: false, departed: 2, names: "other" },
  judgeRestore,
  [
    [{}, "restore"],
    [{ names: "nothing" }, "list"],
    [{ departed: 0 }, "nobody"],
    [{ departed: 0, names: "serving" }, "present"],
    [{ held: true }, "held"],
    [{ held: true, ironman: true }, "ironman"],
  ],
);

rule(
  "[SA-8] import previews until it is confirmed in an open lobby",
  { records: 3, confirmed: true, inLobby: true, held: false },
  judgeImport,
  [
    [{}, "import"],
    [{ held: true }, "held"],
    [{ inLobby: false }, "lobby"],
    [{ confirmed: false, inLobby: false }, "preview"],
    [{ records: 0 }, "nothing"],
  ],
);

it("[SA-8] of a person's records the first with an inventory is imported, unless they serve already", () => {
  const records = ["a-", "a+", "a+", "b-", "c+"].map((text, place) => ({
    place,
    person: text.substring(0, 1),
    hasItems: text.endsWith("+"),
  }));
  same(
    recordsToImport(records, ["c"]).map(({ place }) => place),
    [1, 3],
  );
});
