import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "./build/targets.ts";
import { ROOT, runMain } from "./project.ts";
import { luaLines } from "./run-lua.ts";

/** From best to worst. A case runs under both dialects, and keeps the worse verdict. */
const VERDICTS = ["match", "divergence", "unsupported", "bug"];

interface Case {
  readonly verdict: string;
  readonly entries: string;
  readonly name: string;
}

function read(file: string): string {
  return readFileSync(path.join(ROOT, file), "utf8");
}

function casesIn(text: string): Case[] {
  const cases = new Map<string, Case>();
  for (const line of text.split("\n").filter((each) => each !== "")) {
    const [verdict = "", entries = "", name = ""] = line.split("\t");
    if (VERDICTS.indexOf(verdict) >= VERDICTS.indexOf(cases.get(name)?.verdict ?? ""))
      cases.set(name, { verdict, entries, name });
  }
  return [...cases.values()];
}

await runMain(async () => {
  await build(["mod", "suite"]);
  const verdicts = "build/verdicts.tsv";
  writeFileSync(path.join(ROOT, verdicts), "");
  const failures: string[] = [];
  for await (const line of luaLines(["tests/run.lua"], { CREWSWAP_VERDICTS: verdicts })) {
    if (line.startsWith("FAIL ")) failures.push(line);
  }
  const cases = casesIn(read(verdicts));
  const counts = VERDICTS.map((kind) => `${kind} ${cases.filter(({ verdict }) => verdict === kind).length}`);
  const headline = `${cases.length} scenarios against game ${read("tests/recordings/GAME_VERSION").trim()}: ${counts.join(", ")}`;
  const rows = cases.map(({ verdict, entries, name }) => `| ${verdict} | ${entries} | ${name} |`);
  const report = [
    "# The fake against the game",
    "",
    headline,
    "",
    "| Verdict | Entry | Scenario |",
    "| --- | --- | --- |",
    ...rows,
    "",
  ];
  writeFileSync(path.join(ROOT, "build/report.md"), report.join("\n"));
  for (const line of [...failures, headline, "The full list is in build/report.md."]) console.log(line);
  return failures.length === 0 && cases.length > 0 ? 0 : 1;
});
