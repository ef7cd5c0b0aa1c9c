import { like, same } from "../expect";
import { actReally, ask, askReally } from "../world/deeds";
import type { Setting, Sighting, Station } from "../world/deeds";
import type { Play } from "../world/play";
import { scenario, serverScenario } from "../world/scenario";

const TWO = ["Alice", "Boris"];

function duties(play: Play, ...labels: string[]): string[] {
  return labels.map((label) => ask(play, "duty", label));
}

/** Alice leaves the body that she is in at that device, for another. */
function leaveAt(play: Play, station: Station, next: string): void {
  play.act("standAt", play.mark(play.driving("Alice")), station);
  play.swap("Alice", next);
}

scenario(
  "[PO-1 PO-3 SF-3] a post lasts through a Lua reload until the body is taken or ordered, and is saved as nothing",
  { bots: ["Mira", "Noor", "Otto"] },
  (play) => {
    play.act("order", play.mark("Mira"));
    play.act("wearSuit", play.mark("Noor"));
    leaveAt(play, "helm", "Mira");
    leaveAt(play, "reactor", "Noor");
    leaveAt(play, "turret", "Otto");
    play.act("reloadLua");
    same(duties(play, "Alice", "Mira", "Noor"), ["helm", "reactor", "turret wait"]);
    same([ask(play, "mind", "Alice"), ask(play, "mind", "Mira")], ["AI", "AI fixleaks"]);
    play.act("dismissOrders", play.mark("Mira"));
    same(duties(play, "Mira"), ["reactor"]);
    play.act("order", play.mark("Noor"));
    same(duties(play, "Noor"), ["none"]);
    play.swap("Alice", "Mira");
    play.act("standAt", play.mark("Mira"), "nothing");
    play.swap("Alice", "Otto");
    same(duties(play, "Alice", "Mira"), ["helm", "none"]);
    leaveAt(play, "reactor", "Mira");
    play.transition();
    for (const label of ["Alice", "Mira", "Otto"]) like(play.saved(label), { ordered: false });
    like(play.saved("Noor"), { ordered: true });
    same(duties(play, "Otto"), ["none"]);
  },
);

scenario("[PO-1 PO-2] a post passes to the next body that is left at it or sent to it", {}, (play) => {
  leaveAt(play, "helm", "Mira");
  play.act("reloadLua");
  leaveAt(play, "helm", "Noor");
  same(duties(play, "Alice", "Mira"), ["wait", "helm"]);
  play.act("orderTo", play.mark("Alice"), "reactor");
  same(duties(play, "Alice", "Mira"), ["none", "helm"]);
  play.act("orderTo", play.mark("Alice"), "helm");
  same(duties(play, "Alice", "Mira"), ["none", "none"]);
});

scenario(
  "[PO-2 PO-4 PR-2] a home waits whenever it has no order, unless it serves as a bot or posts are off",
  { players: TWO, config: "absent=work" },
  (play) => {
    play.swap("Boris", "Mira");
    same(duties(play, "Boris"), ["wait"]);
    play.act("order", play.mark("Boris"));
    same(duties(play, "Boris"), ["none"]);
    play.act("dismissOrders", play.mark("Boris"));
    same(duties(play, "Boris"), ["wait"]);
    play.disconnect("Boris");
    same(duties(play, "Boris", "Mira"), ["none", "none"]);
    play.say("Alice", "!swap absent park");
    play.act("toggleFreeCamera", play.seat("Alice"));
    same(duties(play, "Alice"), ["wait"]);
    play.act("toggleFreeCamera", play.seat("Alice"));
    play.say("Alice", "!swap posts off");
    leaveAt(play, "helm", "Mira");
    same(duties(play, "Alice"), ["none"]);
  },
);

// The game's own AI, over a minute or so.

function see(play: Play, what: Sighting, label: string): string {
  return askReally(play, what, play.mark(label));
}

function numberOf(play: Play, what: Sighting, label: string): number {
  return tonumber(see(play, what, label)) ?? error(`${what} is no number`);
}

/** Returns how to ask how far the body is from where it is now. */
function notePlace(play: Play, label: string): () => number {
  const place = (): number[] =>
    see(play, "place", label)
      .split(" ")
      .map((word) => tonumber(word) ?? 0);
  const [x = 0, y = 0] = place();
  return () => {
    const [nowX = 0, nowY = 0] = place();
    return Math.abs(nowX - x) + Math.abs(nowY - y);
  };
}

/** The farthest that it gets in that time. */
function strayOver(play: Play, distance: () => number, seconds: number): number {
  let farthest = 0;
  for (const _ of $range(1, seconds / 2)) {
    play.wait(2);
    farthest = Math.max(farthest, distance());
  }
  return farthest;
}

function setAndLeave(play: Play, station: Station, setting: Setting, next: string): void {
  const mark = play.mark(play.driving("Alice"));
  play.act("standAt", mark, station);
  actReally(play, "setDevice", mark, setting);
  play.swap("Alice", next);
}

const NEAR = 120;
const CREW = {
  bots: ["Mira", "Noor", "Otto", "Pia", "Quin"],
  jobs: { Alice: "mechanic", Mira: "mechanic", Noor: "mechanic", Otto: "captain", Quin: "engineer" },
};

for (const posts of ["on", "off"]) {
  const kept = posts === "on";
  const [clause, config] = [kept ? "" : " PO-4", `posts=${posts}`];

  serverScenario(
    `[PO-1${clause}] with ${config}, a minute later the three posts are ${kept ? "kept, as they were set" : "left"}`,
    { ...CREW, config },
    (play) => {
      const using = (): string[] => ["Alice", "Mira", "Noor"].map((label) => see(play, "using", label));
      play.act("transition", "open water");
      play.wait(6);
      setAndLeave(play, "helm", "steer by hand", "Mira");
      setAndLeave(play, "reactor", "reactor by hand", "Noor");
      leaveAt(play, "turret", "Pia");
      same(using(), ["helm", "reactor", "turret"]);
      play.wait(30);
      play.act("reloadLua");
      play.wait(30);
      if (!kept) {
        same(using(), ["nothing", "nothing", "nothing"]);
        return;
      }
      same([using(), see(play, "devices", "Alice")], [["helm", "reactor", "turret"], "by hand -20 on at 34"]);

      actReally(play, "knockOver", play.mark("Alice"));
      same(see(play, "using", "Alice"), "nothing");
      play.wait(10);
      same(see(play, "using", "Alice"), "helm");
      play.act("orderTo", play.mark("Alice"), "turret");
      // The stage has no power, and half a minute later this room is short of air.
      play.wait(10);
      same(using(), ["turret", "reactor", "nothing"]);
    },
  );

  serverScenario(
    `[PO-2${clause}] with ${config}, an idle home ${kept ? "stays in its suit and holds its ground" : "sheds its suit and walks off"}`,
    { jobs: { Alice: "securityofficer", Mira: "mechanic" }, bots: ["Mira"], config },
    (play) => {
      actReally(play, "carry", play.mark("Alice"), "reactor");
      play.act("wearSuit", play.mark("Alice"));
      play.swap("Alice", "Mira");
      const distance = notePlace(play, "Alice");
      same([strayOver(play, distance, 60) < NEAR, see(play, "suited", "Alice")], [kept, `${kept}`]);
    },
  );

  serverScenario(
    `[PO-2${clause}] with ${config}, an idle security officer ${kept ? "does not charge" : "charges"} a monster`,
    { jobs: { Alice: "securityofficer", Mira: "mechanic" }, bots: ["Mira"], config },
    (play) => {
      play.act("transition", "open water");
      play.wait(6);
      actReally(play, "carry", play.mark("Mira"), "helm");
      actReally(play, "carry", play.mark("Alice"), "reactor");
      actReally(play, "supply", play.mark("Alice"), "knife");
      play.swap("Alice", "Mira");
      actReally(play, "endanger", play.mark("Alice"), "crawler");
      let nearest = math.huge;
      const before = numberOf(play, "gap", "Alice");
      for (const _ of $range(1, 15)) {
        play.wait(1);
        nearest = Math.min(nearest, numberOf(play, "gap", "Alice"));
      }
      actReally(play, "endDangers");
      same(nearest < before - NEAR, !kept);
    },
  );
}

serverScenario(
  "[PO-1] in diving suits, a helmsman and an engineer keep their posts, settings and suits, and a gunner fires",
  CREW,
  (play) => {
    const labels = ["Alice", "Mira", "Noor"];
    const each = (what: Sighting): string[] => labels.map((label) => see(play, what, label));
    play.act("transition", "open water");
    play.wait(6);
    for (const label of labels) play.act("wearSuit", play.mark(label));
    setAndLeave(play, "helm", "autopilot to the end", "Mira");
    setAndLeave(play, "reactor", "reactor off", "Noor");
    leaveAt(play, "turret", "Pia");
    for (const label of labels) actReally(play, "knockOver", play.mark(label));
    play.wait(40);
    same(
      [each("using"), each("suited")],
      [
        ["helm", "reactor", "turret"],
        ["true", "true", "true"],
      ],
    );
    same(see(play, "devices", "Alice"), "autopilot end off at 0");
    actReally(play, "loadTurret");
    const ammunition = numberOf(play, "ammunition", "Noor");
    actReally(play, "showTarget");
    play.wait(15);
    actReally(play, "endDangers");
    same(numberOf(play, "ammunition", "Noor") < ammunition, true);
  },
);

for (const [clause, who, station, danger] of [
  ["PO-2", "a waiting home", "nothing", "no air"],
  ["PO-1", "a helmsman", "helm", "flood"],
] as const) {
  serverScenario(
    `[PO-5 ${clause}] ${who} runs from a fire, fetches a suit against ${danger}, and goes back each time`,
    { bots: ["Mira"], jobs: { Alice: "medicaldoctor" } },
    (play) => {
      const home = play.mark("Alice");
      actReally(play, "carry", home, "helm");
      play.act("standAt", home, station);
      play.swap("Alice", "Mira");
      actReally(play, "carry", play.mark("Mira"), "reactor");
      const distance = notePlace(play, "Alice");
      for (const threat of ["fire", danger] as const) {
        if (threat !== "fire") actReally(play, "supply", play.mark("Mira"), "suit");
        actReally(play, "endanger", home, threat);
        const fled = strayOver(play, distance, threat === "fire" ? 14 : 30) > NEAR;
        const suited = see(play, "suited", "Alice") === "true";
        actReally(play, "endDangers");
        play.wait(30);
        same(
          {
            threat,
            fled,
            suited,
            sound: numberOf(play, "vitality", "Alice") > 50,
            back: distance() < 2 * NEAR,
          },
          { threat, fled: true, suited: threat !== "fire", sound: true, back: true },
        );
        same(see(play, "using", "Alice"), station);
      }
    },
  );
}

serverScenario("[PO-2] a home that is left outside in a suit treads water", { bots: ["Mira"] }, (play) => {
  play.act("wearSuit", play.mark("Alice"));
  actReally(play, "carry", play.mark("Alice"), "sea");
  play.swap("Alice", "Mira");
  same(strayOver(play, notePlace(play, "Alice"), 40) < 2 * NEAR, true);
});

serverScenario(
  "[PO-1 PO-2] in PvP, the game's own order to attack moves neither a waiting home nor a helmsman",
  { players: TWO, mode: "pvp", secondTeam: ["Boris", "Noor"] },
  (play) => {
    play.swap("Alice", "Mira");
    play.wait(1);
    same([ask(play, "mind", "Alice"), ...duties(play, "Alice")], ["AI assaultenemy", "wait"]);
    leaveAt(play, "helm", "Alice");
    play.swap("Boris", "Noor");
    play.swap("Boris", "Boris");
    play.wait(1);
    same(duties(play, "Mira", "Noor"), ["helm", "none"]);
    play.swap("Alice", "Mira");
    same(duties(play, "Alice"), ["wait"]);
  },
);

serverScenario("[PO-1 PO-2] a player's own order to attack ends a post and a wait", {}, (play) => {
  play.swap("Alice", "Mira");
  leaveAt(play, "helm", "Noor");
  same(duties(play, "Alice", "Mira"), ["wait", "helm"]);
  for (const label of ["Alice", "Mira"])
    actReally(play, "orderToAttack", play.mark("Noor"), play.mark(label));
  same(duties(play, "Alice", "Mira"), ["none", "none"]);
});

serverScenario(
  "[PO-2 PR-3] a home that is left as the round starts waits where it spawned",
  { config: "protect=off" },
  (play) => {
    play.swap("Alice", "Mira");
    play.transition();
    same(play.driving("Alice"), "Mira");
    same(strayOver(play, notePlace(play, "Alice"), 20) < 2 * NEAR, true);
    same(askReally(play, "suited", play.mark("Alice")), "false");
  },
);
