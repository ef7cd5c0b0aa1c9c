/** Absent players' homes are not listed, and can be hundreds. Their numbers, for an admin's lookup, come after this. */
const ABSENT = 1000;

/** `absent` is the home of a player who is not connected, and `lost` is dead for good. Neither has a body. */
export type Standing = "embodied" | "bodiless" | "absent" | "lost";

/** Gives members the numbers that `list` shows. In a round each keeps theirs, and a newcomer gets the next. */
export class Numbering<Member extends { number: number }> {
  /** By number. */
  list: readonly Member[] = [];
  private listed: Member[] = [];
  private given = 0;
  private lasting = false;

  constructor(private readonly standingOf: (this: void, member: Member) => Standing) {}

  update(members: readonly Member[], inRound: boolean): void {
    if (!this.lasting) [this.listed, this.given] = [[], 0];
    this.lasting = inRound;
    const waiting = new LuaSet<Member>();
    for (const member of members) waiting.add(member);
    const listed: Member[] = [];
    for (const member of this.listed) {
      if (waiting.has(member)) listed.push(member);
      waiting.delete(member);
    }
    const newcomers: Record<Standing, Member[]> = { embodied: [], bodiless: [], absent: [], lost: [] };
    for (const member of members) if (waiting.has(member)) newcomers[this.standingOf(member)].push(member);
    for (const group of [newcomers.embodied, newcomers.bodiless]) {
      for (const member of group) {
        this.given += 1;
        member.number = this.given;
        listed.push(member);
      }
    }
    const { absent } = newcomers;
    absent.forEach((member, index) => (member.number = ABSENT + index + 1));
    this.listed = listed;
    this.list = absent.length === 0 ? listed : [...listed, ...absent];
  }
}
