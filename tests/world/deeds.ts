import type { Play } from "./play";

/**
 * What can be asked about a character. `mind` is `none`, or `AI` and the orders that it knows of. `role` is the
 * events' tags on the body, after `traitor!` if it is one. `duty` is `none`, or what its AI is bound to apart from
 * orders: a `Station`, `wait`, or both.
 */
export type Question = "mind" | "duty" | "role" | "talents" | "experience" | "crafting" | "blamed";

export type Station = "helm" | "reactor" | "turret";
export const ORDERS = { helm: "steer", reactor: "operatereactor", turret: "operateweapons" };

/** What the game does differently for players and for bots. Characters are marks, as in `Actions`. */
export interface Deeds {
  observe(question: Question, mark: number): void;
  dismissOrders(mark: number): void;
  /** Puts a driven body at the device, as its player would by walking up and using it. `nothing` steps away. */
  standAt(mark: number, station: Station | "nothing"): void;
  wearSuit(mark: number): void;
  /** A player's order to operate it. */
  orderTo(mark: number, station: Station): void;
  afflict(mark: number, affliction: "paralysis" | "stun"): void;
  /** One frame of a grab, from which the target is walking away. Answers `walks` or `is led`. */
  grab(grabber: number, target: number): void;
  /** A client asks to drop the marked item of another body, or to use it. The latter answers `used` or `kept`. */
  pickPocket(seat: number, victim: number, how: "drop" | "use"): void;
  chooseTalent(seat: number, mark: number): void;
  permitBotTalents(seat: number): void;
  /** `testrecipe` is a recipe, and `testroundend` gives 7 experience as a round ends. */
  giveTalent(mark: number, talent: "testrecipe" | "testroundend"): void;
  /** Starts a fabricator on that recipe. */
  craft(mark: number): void;
  explode(attacker: number, victim: number, kills: boolean): void;
  /** Tags the body in an event that waits for a long time. */
  cast(mark: number, tag: string): void;
  /** The game makes this player a traitor, whose event tags a victim. */
  plot(seat: number, victim: number): void;
  /** As the console's `kick`, `kickid`, `ban` and `banid` do. A ban is lifted at once. */
  expel(name: string, how: "KickPlayer" | "BanPlayer"): void;
  resetSalaries(seat: number): void;
  letPlayersControlHusks(): void;
}

export type Step = readonly [action: string, ...values: unknown[]];

/** `place` is two numbers, `using` a `Station` or `nothing`, `devices` their settings, and `gap` the way to the crawler. */
export type Sighting = "place" | "using" | "suited" | "vitality" | "devices" | "ammunition" | "gap";
export type Setting = "steer by hand" | "autopilot to the end" | "reactor by hand" | "reactor off";

/** What needs the real game's events, physics or AI. Mark 0 is the stranger. */
export interface RealDeeds {
  inOneFrame(first: Step, second: Step): void;
  setTraitorChance(chance: number): void;
  startEvent(name: string): void;
  /** Answers `done`, `busy`, `trigger <number>` or `dialogue <number> <seats>` for the event last started. */
  observeEvent(): void;
  /** Brings the body to what the event's trigger waits for, and back. */
  visitTrigger(mark: number): void;
  /** With the first option. */
  reply(seat: number): void;
  /** Spawns one of the outpost's people beside this body. */
  spawnStranger(beside: number): void;
  strike(attacker: number, victim: number): void;
  throwGrenade(thrower: number, victim: number): void;
  cure(mark: number): void;
  /** The stranger takes hold of the body. */
  seize(mark: number): void;
  orderToReactor(giver: number, mark: number): void;
  observeGame(question: "orders" | "foes" | "reputation" | "held" | Sighting, mark: number): void;
  /** As a player at the helm or the reactor does. */
  setDevice(mark: number, setting: Setting): void;
  /** Takes the body to the reactor's room, and to the open sea. */
  carry(mark: number, to: "reactor" | "helm" | "sea"): void;
  /** A player's order to attack the enemy. */
  orderToAttack(giver: number, mark: number): void;
  /** To the room that the body is in. A crawler comes in at the far side of it, and cannot move or be killed. */
  endanger(mark: number, danger: "fire" | "flood" | "crawler" | "no air"): void;
  endDangers(): void;
  /** The suit is put on the floor beside the body. */
  supply(mark: number, what: "suit" | "knife"): void;
  loadTurret(): void;
  /** Holds a crawler in front of the turret. */
  showTarget(): void;
  knockOver(mark: number): void;
}

export const ANSWER = "(seen) ";

export function answerOf({ sight }: Play): string {
  const line = sight.console.find((each) => each.startsWith(ANSWER));
  return line?.substring(ANSWER.length) ?? error("there was no answer", 2);
}

export function ask(play: Play, question: Question, label: string): string {
  play.act("observe", question, play.mark(label));
  return answerOf(play);
}

export function actReally<Name extends keyof RealDeeds>(
  play: Play,
  name: Name,
  ...values: Parameters<RealDeeds[Name]>
): void {
  play.act(name as "wait", ...(values as [number]));
}

export function askReally(play: Play, ...values: Parameters<RealDeeds["observeGame"]>): string {
  actReally(play, "observeGame", ...values);
  return answerOf(play);
}
