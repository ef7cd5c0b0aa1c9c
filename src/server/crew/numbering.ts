import { isAbsent } from "./member";
import type { Member } from "./member";

/** Absent players' homes are not listed, and can be hundreds. Their numbers, for an admin's lookup, come after this. */
const ABSENT = 1000;

/** Gives members the numbers that `list` shows. In a round each keeps theirs, and a newcomer gets the next. */
export class Numbering {
  /** By number. */
  list: readonly Member[] = [];
  private listed: Member[] = [];
  private given = 0;
  private lasting = false;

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
    const [bodiless, absent]: [Member[], Member[]] = [[], []];
    const add = (member: Member): void => {
      this.given += 1;
      (member as { number: number }).number = this.given;
      listed.push(member);
    };
    for (const member of members) {
      if (!waiting.has(member)) continue;
      if (member.body !== undefined) add(member);
      else if (!member.info.PermanentlyDead) (isAbsent(member) ? absent : bodiless).push(member);
    }
    for (const member of bodiless) add(member);
    absent.forEach((member, index) => ((member as { number: number }).number = ABSENT + index + 1));
    this.listed = listed;
    this.list = absent.length === 0 ? listed : [...listed, ...absent];
  }
}
