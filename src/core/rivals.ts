const RIVALS = ["crewswap", "multiplayercrewmanager"];

/** Whether a package of this name, given in lower case, also switches crew. */
export function isRival(name: string): boolean {
  return RIVALS.includes(name.split(" ").join(""));
}
