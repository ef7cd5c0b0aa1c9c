import type { Random } from "../random";
import type { Table } from "../world/client-scenario";
import type { RealPlayer } from "../world/real-player";

/** A simulated player, whose coming and going costs no loading. */
const THIRD = "Carol";
const FEWEST_BOTS = 3;
const MOST_BOTS = 5;

interface Turn extends Table {
  readonly player: RealPlayer;
  readonly other: RealPlayer;
  readonly random: Random;
  /** Unique in the run. */
  readonly serial: number;
  readonly inFreeCamera: LuaSet<string>;
}

/** Returns what it would do, as words and a deed, or nothing if it cannot be done now. */
type Step = (this: void, turn: Turn) => [string, (this: void) => void] | undefined;

function isInRound(player: RealPlayer): boolean {
  return player.client.place === "round";
}

function living({ play }: Turn): string[] {
  return play.names(play.sight.bodies.filter(({ state }) => state === "well").map(({ mark }) => mark));
}

function bots({ play }: Turn): string[] {
  const labels = play.names([...play.sight.roster, ...play.sight.bench]);
  return labels.filter((label) => !["Alice", "Bob", THIRD].includes(label));
}

/** The round ends when nobody is left playing, so a player is put out of it only while the other is safe. */
function isSpare(turn: Turn): boolean {
  const { other, inFreeCamera } = turn;
  return isInRound(other) && !inFreeCamera.has(other.name) && living(turn).includes(other.name);
}

/** The death screen covers everything else. */
function clearScreen(player: RealPlayer): void {
  if (player.view().deathPrompt) player.clickButton("respawnquestionpromptwait");
}

const click: Step = ({ player, random }) => {
  const label = random.pick(player.crewList());
  if (label === undefined) return undefined;
  return [
    `clicks ${label}`,
    () => {
      clearScreen(player);
      player.clickRow(label);
    },
  ];
};

const key: Step = ({ player, random }) => {
  const { client } = player;
  const which = random.pick(["z", "x"]) ?? "z";
  const times = 1 + random.below(4);
  const withAlt = random.below(4) === 0;
  if (!client.hasClientHalf) return undefined;
  return [
    withAlt ? `presses Alt and ${which}` : `presses ${which} ${times} times`,
    () => {
      if (withAlt) client.pressWithAlt(which);
      else client.tap(which, times);
      player.settle();
    },
  ];
};

function command(turn: Turn): string {
  const names = living(turn).map((label) => turn.play.body(label).name);
  return `!swap ${turn.random.pick([...names, "next", "prev", "home", "back"]) ?? ""}`;
}

const chat: Step = (turn) => {
  const text = command(turn);
  return [
    `says ${text}`,
    () => {
      // Only a client half closes the death screen at a switch.
      if (!turn.player.client.hasClientHalf) clearScreen(turn.player);
      turn.play.say(turn.player.name, text);
    },
  ];
};

const killBot: Step = (turn) => {
  const fit = bots(turn).filter((label) => living(turn).includes(label));
  const driven = turn.play.driving(turn.player.name);
  const label = fit.includes(driven) ? driven : turn.random.pick(fit);
  return label === undefined || fit.length < FEWEST_BOTS
    ? undefined
    : [`sees ${label} die`, () => turn.play.kill(label)];
};

const killHome: Step = (turn) => {
  const { name } = turn.player;
  return isSpare(turn) && living(turn).includes(name)
    ? ["loses their home", () => turn.play.kill(name)]
    : undefined;
};

const respawn: Step = (turn) => {
  const { play, player, random, inFreeCamera } = turn;
  if (living(turn).includes(player.name) || inFreeCamera.has(player.name)) return undefined;
  const way = random.pick(["home", "respawn"]) ?? "home";
  return [
    `says !swap ${way} and respawns`,
    () => {
      play.say(player.name, `!swap ${way}`);
      if (player.view().deathPrompt) player.clickButton("deathprompt.respawnnow");
      play.act("respawn");
    },
  ];
};

function toggleCamera({ play, player, inFreeCamera }: Turn): void {
  play.act("toggleFreeCamera", play.seat(player.name));
  if (inFreeCamera.has(player.name)) inFreeCamera.delete(player.name);
  else inFreeCamera.add(player.name);
}

const enterFreeCamera: Step = (turn) => {
  const { name } = turn.player;
  const may = isSpare(turn) && living(turn).includes(name) && !turn.inFreeCamera.has(name);
  return may ? ["enters free camera", () => toggleCamera(turn)] : undefined;
};

const leaveFreeCamera: Step = (turn) =>
  turn.inFreeCamera.has(turn.player.name) ? ["leaves free camera", () => toggleCamera(turn)] : undefined;

const humanResources: Step = (turn) => {
  const { play, player, random, serial } = turn;
  const deed = random.pick(["fires", "benches or recalls", "renames"]);
  // The game hides a bot that is being driven from a client without the mod.
  const isListed = (label: string): boolean =>
    play.sight.players.every(
      ({ body }) => body !== play.mark(label) || (player.client.hasClientHalf && bots(turn).includes(label)),
    );
  const onDuty = play
    .names(play.sight.roster)
    .filter((label) => living(turn).includes(label) && play.body(label).bot);
  const label = random.pick(
    [
      ...onDuty,
      ...bots(turn).filter((each) => living(turn).includes(each)),
      ...play.names(play.sight.bench),
    ].filter((each) => isListed(each)),
  );
  const isNeeded =
    bots(turn).includes(label ?? "") && play.sight.roster.length <= FEWEST_BOTS && deed !== "renames";
  if (label === undefined || isNeeded) return undefined;
  return [
    `${deed ?? ""} ${label}`,
    () => {
      const [seat, mark] = [play.seat(player.name), play.mark(label)];
      clearScreen(player);
      if (deed === "fires") play.dismiss(label, "fire", player.name);
      else if (deed === "renames") play.act("rename", seat, mark, `Nick${serial}`);
      else play.act("toggleBench", seat, mark);
      player.closeMenus();
      // The roster that follows a refusal redraws every HR menu, which would swallow the next click there.
      play.wait(2.5);
    },
  ];
};

const hire: Step = (turn) => {
  const label = `Hand${turn.serial}`;
  return bots(turn).length < MOST_BOTS
    ? [`hires ${label}`, () => turn.play.hire(turn.player.name, label)]
    : undefined;
};

const leave: Step = (turn) => {
  const { play, player, random, inFreeCamera } = turn;
  if (!isSpare(turn) || inFreeCamera.has(player.name)) return undefined;
  if (random.below(2) === 0) return ["disconnects", () => play.disconnect(player.name)];
  return [
    "returns to the lobby",
    () => {
      clearScreen(player);
      play.returnToLobby(player.name);
    },
  ];
};

const comeBack: Step = ({ play, player }) =>
  player.client.place === "away"
    ? ["rejoins", () => play.join(player.name)]
    : ["enters the round", () => play.enter(player.name)];

const third: Step = (turn) => {
  const { play, random } = turn;
  if (play.sight.players.every(({ seat }) => seat !== play.seat(THIRD)))
    return [`sees ${THIRD} join`, () => play.join(THIRD)];
  if (random.below(5) === 0) return [`sees ${THIRD} leave`, () => play.disconnect(THIRD)];
  const text = command(turn);
  return [`hears ${THIRD} say ${text}`, () => void play.say(THIRD, text)];
};

const transition: Step = ({ play, inFreeCamera }) =>
  inFreeCamera.isEmpty() ? ["ends the level", () => play.transition()] : undefined;

/** Each step, and how often it is tried. */
const IN_THE_ROUND: [Step, number][] = [
  [click, 40],
  [key, 50],
  [chat, 60],
  [killBot, 10],
  [killHome, 8],
  [respawn, 40],
  [enterFreeCamera, 8],
  [leaveFreeCamera, 80],
  [humanResources, 20],
  [hire, 10],
  [leave, 4],
  [third, 20],
  [transition, 3],
];

export function chooseStep(turn: Turn): [string, (this: void) => void] | undefined {
  if (!isInRound(turn.player)) return turn.random.below(4) === 0 ? comeBack(turn) : undefined;
  let lot = turn.random.below(IN_THE_ROUND.reduce((sum, [, weight]) => sum + weight, 0));
  return IN_THE_ROUND.find(([, weight]) => (lot -= weight) < 0)?.[0](turn);
}
