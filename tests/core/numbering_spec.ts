import { Numbering } from "../../src/core/numbering";
import type { Standing } from "../../src/core/numbering";
import { same } from "../expect";

interface Member {
  number: number;
  readonly name: string;
  standing: Standing;
}

function member(name: string, standing: Standing = "embodied"): Member {
  return { number: 0, name, standing };
}

function listed(numbering: Numbering<Member>, members: Member[], inRound: boolean): string {
  numbering.update(members, inRound);
  return numbering.list.map(({ number, name }) => `${number} ${name}`).join(", ");
}

it("[CM-7] those with a body are numbered first, absent players' homes from 1001, and the lost not at all", () => {
  const crew = [member("Ada", "absent"), member("Bo", "bodiless"), member("Cy", "lost"), member("Di")];
  same(listed(new Numbering<Member>(({ standing }) => standing), crew, true), "1 Di, 2 Bo, 1001 Ada");
});

it("[CM-7] in a round a number is kept and never used again, and in the lobby all close up", () => {
  const numbering = new Numbering<Member>(({ standing }) => standing);
  const [ada, bo, cy, di] = [member("Ada"), member("Bo"), member("Cy"), member("Di")];
  same(listed(numbering, [ada, bo, cy], true), "1 Ada, 2 Bo, 3 Cy");
  ada.standing = "lost";
  same(listed(numbering, [di, cy, ada], true), "1 Ada, 3 Cy, 4 Di");
  listed(numbering, [di, cy, ada], false);
  same(listed(numbering, [di, cy, ada], false), "1 Di, 2 Cy");
});
