import { tagsFor } from "../../src/core/identity";
import { isKey, mintKey, PlayerKeys } from "../../src/core/keys";
import type { Account, MemberId } from "../../src/core/ids";
import { describeProblem, findProblems } from "../../src/core/integrity";
import type { Entry } from "../../src/core/integrity";
import { recognise } from "../../src/core/mirror";
import { readForeignTag, readTag } from "../../src/core/tag";
import { same } from "../expect";

/** `name` is a bot, `name@account` a home, and `?name` has no id. */
function entries(text: string): Entry[] {
  return text.split(" ").map((entry) => {
    const [name = "", homeOf] = entry.split("@");
    return { id: name.startsWith("?") ? undefined : name, name, homeOf };
  });
}

it("[SF-4] every kind of problem is found, and a sound save in any order has none", () => {
  const problems = (written: string): string =>
    findProblems(entries("a@1 b@2 m n"), entries(written))
      .map((each) => describeProblem(each))
      .join(", ");
  same(problems("n b@2 m a@1"), "");
  same(problems("a@1 m"), "missing home b, missing bot n");
  same(problems("a@1 a b@2 m n n"), "duplicate home a, duplicate bot n");
  same(problems("m@1 a b@3 n"), "moved home a, moved home b, moved bot m");
  same(problems("a@1 b@2 m n x ?y@3"), "unknown bot x, unknown home ?y");
});

function matched(members: string, mirrored: string): string[] {
  const likenesses = (text: string): { hash: string; originalName: string; at: number }[] =>
    text
      .split(" ")
      .map((each, at) => ({ hash: each.split(":")[1] ?? "", originalName: each.split(":")[0] ?? "", at }));
  return recognise(likenesses(members), likenesses(mirrored)).map(
    ({ member, entry, by }) => `${member.at}=${entry.at} ${by}`,
  );
}

it("[SA-6] the mirror matches by hash first, then by name among those who are left", () => {
  same(matched("Jo:1 Jo:9 Al:8", "Al:3 Jo:2 Jo:1"), ["0=2 hash", "1=1 originalName", "2=0 originalName"]);
});

it("[SA-6] whatever is ambiguous on either side stays unmatched", () => {
  same(
    [
      matched("Jo:1 Jo:1", "Jo:1"),
      matched("Jo:1", "Jo:1 Jo:1"),
      matched("Jo:7 Jo:8", "Jo:1 Jo:2"),
      matched("Jo:1", "Al:2"),
    ],
    [[], [], [], []],
  );
});

const KEY = "0123456789abcdef".repeat(2);

it("[SA-3] a tag keeps its good attributes and names its garbled ones", () => {
  const attributes: Record<string, string> = {
    id: KEY,
    wallet: "2147483648",
    salary: "101",
    owner: "STEAM_1:1:1",
    turn: "4",
  };
  same(
    readTag((name) => attributes[name], isKey),
    { tag: { id: KEY as MemberId, wallet: 0, turn: 4 }, garbled: ["wallet", "salary", "owner"] },
  );
});

it("[SA-7] the Lua CrewSwap's attributes are read, and its account ids kept out of the tag", () => {
  const attributes: Record<string, string> = {
    crewswap_id: KEY,
    crewswap_wbal: "5000",
    crewswap_wrd: "25",
    crewswap_owner: "STEAM_1:1:1",
    crewswap_last: "",
    crewswap_lastat: "1798888404.27",
  };
  same(
    readForeignTag((name) => attributes[name], isKey),
    {
      tag: { id: KEY as MemberId, wallet: 5000, salary: 25, turn: 1798888404 },
      garbled: [],
      ownerAccount: "STEAM_1:1:1" as Account,
    },
  );
});

it("[SA-2 SA-7] an arrival keeps a stored tag unless its id is in use, and a foreign last driver moves to their home", () => {
  const [a, b, alice] = ["a" as MemberId, "b" as MemberId, "alice" as Account];
  const keys = new PlayerKeys();
  const { tags, minted } = tagsFor(
    [
      { account: alice, stored: undefined },
      {
        account: undefined,
        stored: {
          tag: { id: a, wallet: 5, turn: 9 },
          garbled: [],
          ownerAccount: alice,
          driverAccount: alice,
        },
      },
      { account: undefined, stored: { tag: { id: a, wallet: 5 }, garbled: [] } },
      { account: undefined, stored: { tag: { id: b, wallet: 7 }, garbled: [] } },
    ],
    [b],
    keys,
  );
  same(tags[1], { id: a, wallet: 5, owner: keys.of(alice) });
  same([tags[0]?.last ?? "", tags[0]?.turn ?? 0, tags[0]?.owner ?? ""], [a, 9, keys.of(alice)]);
  same(
    [minted, tags.map(({ wallet }) => wallet), tags.map(({ id }) => id === a || id === b)],
    [3, [0, 5, 0, 0], [false, true, false, false]],
  );
});

it("[SA-2] a key is 32 hex digits in lower case, and nothing else is", () => {
  const start = "0123456789abcdef0123456789abcde";
  same([isKey(`${start}f`), isKey(mintKey())], [true, true]);
  for (const end of ["", "ff", "F", "g", " ", "\n", '"']) same([end, isKey(start + end)], [end, false]);
});
