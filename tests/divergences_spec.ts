import { contains, same, thrownBy } from "./expect";
import { explain } from "./world/divergences";
import { demandEntries } from "./world/verdicts";

const GRACE = "[DE-6] the grace period outlasts";

function notice(seconds: number): string {
  return `  to 1: <grace.start seconds=${seconds}>`;
}

it("a difference between the fake and a recording is a bug unless an entry covers it", () => {
  same(explain(["a", "b"], ["a", "b"]), { entries: [] });
  contains(explain(["a", "b"], ["a", "c"]).problem ?? "", "line 2");
  contains(explain(["a"], ["a", "b"]).problem ?? "", "(nothing)");
  same(explain([GRACE, notice(9)], [GRACE, notice(10)]), { entries: ["FD-6"] });
  contains(explain([GRACE, notice(5)], [GRACE, notice(10)]).problem ?? "", "line 2");
});

it("a case that cites no entry of the manual fails", () => {
  contains(
    thrownBy(() => {
      demandEntries([]);
    }),
    "cites no entry",
  );
  contains(
    thrownBy(() => {
      demandEntries(["FD-1", "FD-99"]);
    }),
    "has no entry FD-99",
  );
});
