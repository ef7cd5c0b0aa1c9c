import { dutyOf } from "../../src/core/posts";
import type { Duty, LeftBody } from "../../src/core/posts";
import type { Settings } from "../../src/core/settings";
import { rule } from "./table";

rule<LeftBody & Pick<Settings, "posts" | "absent">, Duty>(
  "[PO-1 PO-2 PO-4 PR-2] any body keeps a post, and a home with nothing to do waits for its owner",
  {
    kind: "home",
    atPost: false,
    ordered: false,
    suited: false,
    ownerPlays: true,
    posts: "on",
    absent: "park",
  },
  (facts) => dutyOf(facts, facts),
  [
    [{}, "wait"],
    [{ suited: true }, "wait"],
    [{ ordered: true }, "none"],
    [{ kind: "bot" }, "none"],
    [{ kind: "bot", suited: true }, "none"],
    [{ ownerPlays: false }, "wait"],
    [{ absent: "work" }, "wait"],
    [{ absent: "work", ownerPlays: false }, "none"],
    [{ atPost: true }, "operate"],
    [{ atPost: true, kind: "bot", ordered: true }, "operate"],
    [{ atPost: true, absent: "work", ownerPlays: false }, "operate"],
    [{ atPost: true, suited: true }, "operate and wait"],
    [{ posts: "off" }, "none"],
    [{ posts: "off", atPost: true }, "none"],
  ],
);
