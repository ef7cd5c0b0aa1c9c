import { backupOf, charactersFor, filesOf } from "../../src/core/paths";
import { holderNote } from "../../src/core/reports";
import { damageOf, isNewer, isSpareFor, readSeal, sealText } from "../../src/core/seal";
import type { SaveFile } from "../../src/core/seal";
import { same } from "../expect";
import { rule } from "./table";

rule<{ sealed: boolean; unknown?: boolean; bots: SaveFile["bots"]; stamps: string[] | false }, string>(
  "[SF-10] a character file belongs to the save whose stamp it bears, unless the game alone has saved since",
  { sealed: true, bots: "tagged", stamps: ["s", "s"] },
  ({ sealed, unknown, bots, stamps }) => {
    const save = { seal: sealed ? { stamp: "s", serial: 4, homes: 2 } : undefined, unknown, bots };
    const file = stamps === false ? undefined : stamps;
    return `${damageOf(save, file) ?? "whole"}${isSpareFor(save, file) ? " spare" : ""}`;
  },
  [
    [{}, "whole spare"],
    [{ stamps: false }, "unreadable"],
    [{ stamps: false, sealed: false }, "unreadable"],
    [{ stamps: ["t", "t"] }, "mismatched"],
    [{ stamps: ["", "t"], bots: "untagged" }, "mismatched"],
    [{ stamps: ["s"] }, "incomplete"],
    [{ stamps: [] }, "incomplete"],
    [{ stamps: ["", ""] }, "incomplete"],
    [{ stamps: ["s", "s", ""] }, "whole spare"],
    [{ stamps: [""], bots: "untagged" }, "whole"],
    [{ stamps: [""], bots: "none" }, "whole spare"],
    [{ stamps: ["t"], sealed: false }, "whole"],
    [{ stamps: ["t"], sealed: false, unknown: true }, "mismatched"],
    [{ stamps: [""], sealed: false, unknown: true }, "whole"],
  ],
);

it("[SF-10] backups are ordered by clock, then by count of saves, then by time played", () => {
  const backup = (clock: string, serial: number, playTime: number) => ({
    seal: readSeal(sealText({ stamp: `0000000${clock}ff`, serial, homes: 1 })),
    playTime,
  });
  const ordered = [
    { seal: undefined, playTime: 5 },
    { seal: undefined, playTime: 90 },
    backup("1", 8, 9),
    backup("1", 9, 0),
    backup("2", 3, 0),
  ];
  ordered.forEach((a, first) => ordered.forEach((b, second) => same(isNewer(a, b), first > second)));
  same([readSeal("none") ?? false, readSeal("s x 1") ?? false], [false, false]);
});

it("[SF-10] a backup's files are found on Linux and on Windows", () => {
  const files = filesOf("C:\\Saves\\a.bk.save");
  same(backupOf(files.save, 12), "C:\\Saves\\.a.bk.save.bk12");
  same(charactersFor(files, backupOf(files.save, 12)), "C:\\Saves\\.a.bk_CharacterData.xml.bk12");
  same(charactersFor(filesOf("/s/a.save"), "/s/a.save"), "/s/a_CharacterData.xml");
});

it("[CM-8] the list says whose each home and owned bot is", () => {
  const holders = ["asker", "other", "absent"] as const;
  same(
    holders.map((holder) => holderNote("home", holder)),
    ["list.yours", "list.home", "list.absent"],
  );
  same(
    holders.map((holder) => holderNote("bot", holder)),
    ["list.owned", "list.owned", "list.reserved"],
  );
});
