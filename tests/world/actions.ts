import type { Deeds } from "./deeds";
import type { Guest, Mode, Person, Rules, Sabotage } from "./world";

/** What can happen in a game. Each world does it its own way. */
export interface Actions extends Deeds {
  configure(rules: Rules): void;
  wait(seconds: number): void;

  connect(guest: Guest): void;
  enterRound(seat: number): void;
  /** Keeps them out of the next round until `enterRound`. */
  loadSlowly(seat: number): void;
  returnToLobby(seat: number): void;
  disconnect(seat: number, kicked: boolean): void;
  chat(seat: number, text: string): void;
  console(line: string): void;
  /** On the mod's channel. */
  packet(seat: number, bytes: number[]): void;
  toggleFreeCamera(seat: number): void;
  spectate(seat: number, on: boolean): void;
  /** Everyone who is dead asks to respawn, and the wait for it runs out. */
  respawn(): void;
  setRespawnInterval(seconds: number): void;
  createNewCharacter(seat: number, person: Person): void;
  takeOverBot(seat: number, mark: number): void;
  /** As the console's `setclientcharacter` does. */
  putInBody(seat: number, mark: number): void;

  newGame(mode: Mode, bots: Person[]): void;
  loadCampaign(name: string, backup: number | false): void;
  /** Starts a round from memory, as auto-restart does. */
  startFromMemory(): void;
  transition(to: "outpost" | "open water"): void;
  saveAndQuit(): void;
  endUnsaved(): void;
  saveInMidRound(): void;

  kill(mark: number): void;
  killAsHusk(mark: number): void;
  despawn(mark: number): void;
  /** As a scripted event or another mod would. */
  removeBody(mark: number): void;
  removeFromCrew(mark: number): void;
  setAsleep(mark: number, asleep: boolean): void;
  /** A wound that takes 20 vitality, half of its oxygen, or the first moments of crushing pressure. */
  harm(mark: number, how: "wound" | "choke" | "crush"): void;
  /** Its AI says "Hello". */
  speak(mark: number): void;
  /** It gives an order to the whole crew, in these words. */
  callOut(mark: number, words: "Hello" | ""): void;
  /** As another mod: answers each switch with `<player> <to> <from>`, and vetoes those into this character. */
  listenAsMod(vetoed: number): void;
  /** Answers with the name of the body that the hook returns. */
  askForHome(seat: number): void;
  /** A mark of 0 passes a string for the body. Answers with what the hook returns. */
  makeHome(seat: number, mark: number): void;
  scratch(mark: number): void;
  order(mark: number): void;
  attack(attacker: number, victim: number): void;
  retainExperience(mark: number, points: number): void;
  ruinKarma(seat: number): void;
  converse(open: boolean): void;
  /** A mark of 0 is the submarine. */
  moveItem(item: number, to: number): void;
  /** A mark of 0 is the bank. */
  moveMoney(from: number, to: number, amount: number): void;
  setSalary(mark: number, percent: number): void;
  /** One that pays 1000 marks and 100 experience as the round ends. */
  completeMission(): void;

  hire(seat: number, person: Person): void;
  fire(seat: number, mark: number): void;
  rename(seat: number, mark: number, name: string): void;
  toggleBench(seat: number, mark: number): void;

  /** Happens between `SavePlayers` and the write of the next save-and-quit. */
  sabotage(kind: Sabotage, mark: number): void;
  /** The mod's callback of this id throws whenever it runs. */
  poison(id: string): void;
  /** The mod's nth call through `Game` from now throws. */
  failCall(nth: number): void;
  /** The process is killed at the nth point from now at which the game or the mod writes a file. */
  crashAt(nth: number): void;
  reloadLua(): void;
}
