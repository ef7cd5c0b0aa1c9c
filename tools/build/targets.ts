import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn, MOD, ROOT } from "../project.ts";

export const TARGETS = ["mod", "cli", "suite", "agent", "client-agent"] as const;
export type Target = (typeof TARGETS)[number];

export function isTarget(name: string): name is Target {
  return TARGETS.some((target) => target === name);
}

const SHARED_INPUTS = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tools/build/",
  "types/",
  "mod/CrewSwap/Texts/",
];
const INPUTS: Record<Target, string[]> = {
  mod: ["src/"],
  cli: ["src/core/", "tools/"],
  suite: ["src/core/", "src/protocol/", "fakes/", "tests/"],
  agent: [
    "src/platform/",
    "src/protocol/",
    "tests/agent/",
    "tests/bench/figure.ts",
    ...["deeds", "gear", "instrument", "literal", "world"].map((name) => `tests/world/${name}.ts`),
  ],
  "client-agent": ["tests/client-agent/", "tests/agent/", "tests/world/literal.ts", "tests/world/view.ts"],
};
const NOT_INPUTS: Record<Target, string[]> = {
  mod: [],
  cli: ["tools/moonsharp/"],
  suite: ["tests/agent/", "tests/client-agent/", "tests/recordings/", "tests/tools/"],
  agent: [],
  "client-agent": [],
};
const OUTPUTS: Record<Target, string[]> = {
  mod: [
    "mod/CrewSwap/Lua/server.lua",
    "mod/CrewSwap/Lua/client.lua",
    "mod/CrewSwap/filelist.xml",
    "build/server/server.lua.map",
    "build/client/client.lua.map",
    "generated/texts.ts",
  ],
  cli: ["build/cli/crewswap.js"],
  suite: ["build/suite/tests/reporter.lua"],
  agent: ["build/agent/agent.lua"],
  "client-agent": ["build/client-agent/agent.lua"],
};

function inputsOf(target: Target): string[] {
  const expand = (input: string): string[] =>
    input.endsWith("/") ? filesIn(path.join(ROOT, input)).map((file) => input + file) : [input];
  return [...SHARED_INPUTS, ...INPUTS[target]]
    .flatMap(expand)
    .filter((file) => !NOT_INPUTS[target].some((folder) => file.startsWith(folder)));
}

/** Differs from its last value whenever an input has been written, added or removed. It reads no file. */
export function changeMark(target: Target): string {
  const written = (file: string): number =>
    statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return inputsOf(target)
    .map((file) => `${file} ${written(file)}`)
    .join();
}

function fingerprint(target: Target): string {
  const hash = createHash("sha256");
  for (const file of [...inputsOf(target), ...OUTPUTS[target]]) {
    const full = path.join(ROOT, file);
    hash.update(file).update(existsSync(full) ? readFileSync(full) : "absent");
  }
  return hash.digest("hex");
}

async function bundleCli(): Promise<void> {
  const esbuild = await import("esbuild");
  await esbuild.build({
    entryPoints: [path.join(ROOT, "tools/cli/main.ts")],
    outfile: path.join(ROOT, "build/cli/crewswap.js"),
    bundle: true,
    packages: "external",
    platform: "node",
    target: "node26",
    format: "esm",
  });
}

/** The compiler takes a second to load, so it is imported only when something is out of date. */
async function make(target: Target): Promise<void> {
  if (target === "cli") return bundleCli();
  const { generate, writeIfChanged } = await import("./generate.ts");
  const { compile } = await import("./compile.ts");
  generate();
  if (target !== "mod") {
    rmSync(path.join(ROOT, "build", target), { recursive: true, force: true });
    compile(target === "suite" ? "tests" : `tests/${target}`);
    return;
  }
  for (const side of ["server", "client"]) {
    compile(`src/${side}`);
    writeIfChanged(
      path.join(MOD, "Lua", `${side}.lua`),
      readFileSync(path.join(ROOT, "build", side, `${side}.lua`), "utf8"),
    );
  }
}

/** Builds whichever of the targets has changed since it was last built. */
export async function build(targets: readonly Target[]): Promise<void> {
  for (const target of targets) {
    const stamp = path.join(ROOT, "build", `${target}.stamp`);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(target)) continue;
    rmSync(stamp, { force: true });
    await make(target);
    mkdirSync(path.dirname(stamp), { recursive: true });
    writeFileSync(stamp, fingerprint(target));
  }
}
