// Requests to the game itself that would lose a character once bodies are borrowed.

export interface Takeover {
  readonly homeLives: boolean;
  readonly targetIsHome: boolean;
  readonly targetHasOtherDriver: boolean;
  /** `ReadTakeOverBotMessage` recalls only a benched bot that has no body, and would leave this one a benched home. */
  readonly targetIsBenchedAboard: boolean;
}

export function allowsTakeover(request: Takeover): boolean {
  const { homeLives, targetIsHome, targetHasOtherDriver, targetIsBenchedAboard } = request;
  return !homeLives && !targetIsHome && !targetHasOtherDriver && !targetIsBenchedAboard;
}

export interface Discard {
  readonly homeLost: boolean;
  /** They drive another body, or somebody else drives their home. */
  readonly borrowed: boolean;
  /** A borrowed body has died, which their game may have shown as their own death. */
  readonly outlivedBody: boolean;
  /** Their game repeats the request until the round ends. */
  readonly refusedBefore: boolean;
}

/** "Create new character" sits on the page of the body being driven, but discards the home. */
export function judgeDiscard(request: Discard): "allow" | "refuse" | "refuse-again" {
  if (request.homeLost) return "allow";
  if (request.refusedBefore) return "refuse-again";
  return request.borrowed || request.outlivedBody ? "refuse" : "allow";
}

/** One method of the game's benches, unbenches and hires. */
export function judgeBenching(
  subject: "home" | "bot" | "candidate",
  confirmsHire: boolean,
): "refuse" | "hire" | "allow" {
  if (subject === "home") return "refuse";
  return subject === "candidate" && confirmsHire ? "hire" : "allow";
}

export type HiringWish = "fire" | "rename";

export interface Employee {
  readonly kind: "home" | "bot";
  readonly driven: boolean;
  /** It is the asker's home, and they are in it. The game lets them rename it once after a takeover. */
  readonly isAsker: boolean;
}

/** The HR menu shows idle homes as bots, and the game takes a driven bot for a player. */
export function judgeHiringWish(wish: HiringWish, subject: Employee): "refuse" | "as-bot" | "allow" {
  if (subject.kind === "bot") return subject.driven ? "as-bot" : "allow";
  return wish === "rename" && subject.isAsker ? "allow" : "refuse";
}
