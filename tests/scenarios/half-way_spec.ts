import { lacks, same } from "../expect";
import { FakeWorld } from "../world/fake-world";
import type { Play } from "../world/play";
import type { Staging } from "../world/staging";
import { fakeScenario, runScenario, scenario } from "../world/scenario";

// Each flow is played once for each call that the mod makes into the game in it, with that call failing.

interface Flow {
  readonly staging?: Staging;
  readonly arrange?: (this: void, play: Play) => void;
  /** A player whom it takes out of the round. */
  readonly away?: string;
  readonly act: (this: void, play: Play) => void;
}

const TWO = ["Alice", "Boris"];
const PERMADEATH = { rules: { respawn: "Permadeath" } } as const;

function borrow(play: Play): void {
  play.act("packet", play.seat("Boris"), [1, 3, 0]);
  play.swap("Boris", "Mira");
  play.moveMoney("Alice", "Mira", 10);
  play.moveItem("Boris", "Mira");
}

function borrowAndLoseNoor(play: Play): void {
  borrow(play);
  play.act("setSalary", play.mark("Alice"), 30);
  play.kill("Noor");
  play.completeMission();
}

function leaveForARound(play: Play): void {
  play.join("Chen");
  play.act("respawn");
  play.disconnect("Chen");
}

function command(text: string, arrange = borrow): Flow {
  return { arrange, act: (play) => lacks(play.say("Alice", `!swap ${text}`), "(public)") };
}

const FLOWS: readonly (readonly [string, Flow])[] = [
  ["a switch", { arrange: borrow, act: (play) => lacks(play.say("Boris", "!swap Noor"), "(public)") }],
  ["going home", { arrange: borrow, act: (play) => lacks(play.say("Boris", "!swap home"), "(public)") }],
  [
    "a traitor's switch",
    {
      arrange: (play) => {
        borrow(play);
        play.act("order", play.mark("Mira"));
        play.act("plot", play.seat("Boris"), play.mark("Noor"));
      },
      act: (play) => play.say("Boris", "!swap Noor"),
    },
  ],
  [
    "an explosion",
    { arrange: borrow, act: (play) => play.act("explode", play.mark("Boris"), play.mark("Mira"), true) },
  ],
  [
    "a theft",
    {
      arrange: borrow,
      act: (play) => play.act("pickPocket", play.seat("Alice"), play.mark("Boris"), "drop"),
    },
  ],
  [
    "an adoption",
    {
      staging: PERMADEATH,
      arrange: (play) => {
        play.kill("Boris");
        play.swap("Boris", "Mira");
      },
      act: (play) => play.say("Boris", "!swap adopt Mira"),
    },
  ],
  ["turning switching off", { arrange: borrow, act: (play) => play.say("Alice", "!swap off") }],
  ["banking the bots' money", { arrange: borrow, act: (play) => play.say("Alice", "!swap bank") }],
  [
    "a respawn out of a bot",
    {
      arrange: (play) => {
        borrow(play);
        play.kill("Boris");
        play.say("Boris", "!swap respawn");
      },
      act: (play) => play.act("respawn"),
    },
  ],
  ["a borrowed body's death", { arrange: borrow, act: (play) => play.kill("Mira") }],
  ["an idle home's death", { arrange: borrow, act: (play) => play.kill("Boris") }],
  [
    "an idle home's death for good",
    { staging: PERMADEATH, arrange: borrow, act: (play) => play.kill("Boris") },
  ],
  ["a borrower's disconnection", { arrange: borrow, act: (play) => play.disconnect("Boris") }],
  [
    "a borrower's return to the lobby",
    { arrange: borrow, away: "Boris", act: (play) => play.returnToLobby("Boris") },
  ],
  ["a firing", { arrange: borrow, act: (play) => play.dismiss("Noor", "fire") }],
  ["a hire", { arrange: borrow, act: (play) => play.hire("Alice", "Pia") }],
  ["a transition and the next start", { arrange: borrowAndLoseNoor, act: (play) => play.transition() }],
  ["a save and quit", { arrange: borrowAndLoseNoor, act: (play) => play.saveAndQuit() }],
  ["a save in mid-round", { arrange: borrowAndLoseNoor, act: (play) => play.act("saveInMidRound") }],
  [
    "a round start with a working home",
    {
      staging: { config: "absent=work\nprotect=off" },
      arrange: (play) => {
        borrow(play);
        leaveForARound(play);
        play.saveAndQuit();
      },
      act: (play) => play.load(),
    },
  ],
  ["a setting's change", command("pool own")],
  ["owner", command("owner Noor Boris")],
  ["release", command("release Boris")],
  ["give of a bot", command("give Noor Boris")],
  [
    "give of an absent player's home",
    command("give Chen Boris", (play) => {
      leaveForARound(play);
      play.transition();
    }),
  ],
  [
    "check",
    {
      arrange: borrowAndLoseNoor,
      act: (play) => {
        const { money } = play.body("Mira");
        play.say("Alice", "!swap check");
        same(play.body("Mira").money, money);
      },
    },
  ],
  [
    "restore",
    {
      arrange: (play) => {
        play.dismiss("Noor", "fire");
        play.transition();
      },
      act: (play) => {
        play.say("Alice", "!swap restore Noor");
        if (play.sight.roster.includes(play.mark("Noor"))) play.ledger.expectArrival(play.mark("Noor"));
      },
    },
  ],
  [
    "import",
    {
      arrange: (play) => {
        leaveForARound(play);
        play.saveAndQuit();
        play.editSave((_, homes) => {
          const chen = homes.children.find(({ attributes }) => attributes.name === "Chen");
          chen?.SetAttributeValue("accountid", "");
          chen?.SetAttributeValue("address", "Hidden");
        });
        play.load();
      },
      act: (play) => play.say("Alice", "!swap import confirm"),
    },
  ],
];

/** Nobody is stranded, no override is left on, and the ledger holds through the next save and start. */
function demandWhole(play: Play, away: string | undefined): void {
  play.wait(1.5);
  // A campaign with another mod's records is held back once.
  for (const _ of $range(1, 2)) if (!play.sight.running) play.load();
  const { players, bodies } = play.sight;
  for (const { seat, body, home } of players) {
    const own = bodies.find(({ mark, state }) => mark === home && state === "well");
    if (own === undefined || body === home || play.playerAt(seat) === away) continue;
    if (body === 0) error(`${play.playerAt(seat)} is in no body`);
    if (!own.bot || !play.sight.roster.includes(home))
      error(`${play.playerAt(seat)}'s idle home does not serve`);
  }
  play.transition();
}

function playFailing(play: Play, flow: Flow, arm: () => void, disarm: () => boolean): boolean {
  flow.arrange?.(play);
  arm();
  flow.act(play);
  const failed = disarm();
  demandWhole(play, flow.away);
  return failed;
}

/** `npm run test:errors` tries every call. Otherwise it is a sample, which changes with the flow's length. */
const STRIDE = os.getenv("CREWSWAP_EVERY_CALL") === undefined ? 23 : 1;

for (const [name, flow] of FLOWS) {
  const staging = { players: TWO, expectsFault: true, ...(flow.staging ?? {}) };
  fakeScenario(
    "FD-2",
    `[SF-3] whichever call into the game fails in ${name}, nobody is stranded and nothing is lost`,
    { mode: "lobby" },
    (_, { dialect }) => {
      const problems: string[] = [];
      let tried = 0;
      for (const call of $range(dialect === "older" ? 1 : Math.min(STRIDE, 3), 100000, STRIDE)) {
        const world = new FakeWorld(dialect);
        let failed = true as boolean;
        const [ok, caught] = pcall(runScenario, world, staging, (play: Play) => {
          const arm = (): void => world.actions.game.lua.bridge.failAccess(call);
          playFailing(play, flow, arm, () => (failed = world.actions.game.lua.bridge.stopFailing()));
        });
        if (!ok)
          problems.push(`call ${call}, ${world.actions.game.lua.bridge.failedAccess}: ${tostring(caught)}`);
        if (!failed || problems.length === 8) break;
        tried += 1;
      }
      if (problems.length > 0) error(problems.join("\n"), 0);
      same(tried > 0, true);
    },
  );
}

// A real server can be made to fail only the mod's calls through `Game`.
const ON_THE_SERVER = [
  ["a switch", 6],
  ["a borrowed body's death", 4],
  ["a borrower's disconnection", 5],
  ["a save and quit", 4],
  ["release", 7],
  ["give of a bot", 12],
  ["check", 6],
] as const;

for (const [name, call] of ON_THE_SERVER) {
  const flow = FLOWS.find((each) => each[0] === name)?.[1] ?? error(`no flow ${name}`);
  scenario(
    `[SF-3] when call ${call} through Game fails in ${name}, nobody is stranded and nothing is lost`,
    { players: TWO, expectsFault: true },
    (play) => {
      const reported = (): boolean => play.logged("injected").length === 1;
      same(
        playFailing(play, flow, () => play.act("failCall", call), reported),
        true,
      );
    },
  );
}

fakeScenario(
  "FD-2",
  "[SF-3 DE-1] a death inside another leaves each with the character who died",
  { players: TWO },
  (play, world) => {
    play.act("retainExperience", play.mark("Boris"), 500);
    play.swap("Boris", "Mira");
    world.actions.body(play.mark("Boris")).whileDying = () => world.actions.kill(play.mark("Noor"));
    play.kill("Boris");
    same(
      [play.driving("Boris"), world.actions.game.campaign()?.savedExperience.get("STEAM_1:1:1002") ?? 0],
      ["Mira", 500],
    );
    play.transition();
  },
);

for (const victim of ["Noor", "Mira", "Boris"]) {
  fakeScenario(
    "FD-2",
    `[SF-3 SA-1] ${victim}'s death inside SavePlayers needs no rescue`,
    { players: TWO },
    (play, world) => {
      play.swap("Boris", "Mira");
      play.audited = false;
      world.actions.game.rounds.whileSavingPlayers = () => world.actions.kill(play.mark(victim));
      play.saveAndQuit();
      same(
        [play.logged("integrity"), play.savedAs("home"), play.savedAs("bot")],
        [[], TWO, ["Mira", "Noor"]],
      );
    },
  );
}
