import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { MOD, ROOT, version } from "../project.ts";
import { declaredMembers, groupForProbes } from "./declarations.ts";
import { variablesByKey } from "./texts.ts";

/** The oldest game that the mod has been run on. */
const GAME_VERSION = "1.11.5.0";

export function writeIfChanged(file: string, text: string): void {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function textTypes(): string {
  const entries = [...variablesByKey("English.xml")].map(([key, variables]) => {
    const values = variables.map((name) => `${name}: string | number; `).join("");
    return `  "${key}": Values & { ${values}};\n`;
  });
  return `type Values = Record<string, string | number>;\nexport interface TextValues {\n${entries.join("")}}\nexport type TextKey = keyof TextValues;\n`;
}

function probes(side: "server" | "client"): string {
  const types = groupForProbes(declaredMembers(side));
  const features = [...new Set(types.map(({ feature }) => `"${feature}"`))].join(" | ");
  const list = types.map((type) => `  ${JSON.stringify(type)},\n`).join("");
  return `import type { ApiType } from "../types/api";\nexport const ${side.toUpperCase()}_API: readonly ApiType<${features}>[] = [\n${list}];\n`;
}

/** What the fake game lets a mod touch. */
function memberTable(): string {
  const table = (side: "server" | "client"): string => {
    const types: Record<string, Record<string, string>> = {};
    for (const { type, name, kind, hidden } of declaredMembers(side))
      (types[type] ??= {})[name] = hidden === undefined ? kind : `hidden-${hidden}`;
    return JSON.stringify(types, undefined, 2);
  };
  const type = `Record<"server" | "client", Record<string, Record<string, string | undefined> | undefined>>`;
  return `export const MEMBERS: ${type} = {\nserver: ${table("server")},\nclient: ${table("client")},\n};\n`;
}

/** Lua is outside the package's hash, so clients download a new release only if `modversion` has changed. */
function fileList(): string {
  return `<?xml version="1.0" encoding="utf-8"?>
<contentpackage name="CrewSwap" modversion="${version()}" corepackage="False" gameversion="${GAME_VERSION}">
  <Item file="%ModDir%/Content/Synced.xml" />
</contentpackage>
`;
}

export function generate(): void {
  const sources = {
    "version.ts": `export const VERSION = "${version()}";\n`,
    "texts.ts": textTypes(),
    "server-api.ts": probes("server"),
    "client-api.ts": probes("client"),
    "members.ts": memberTable(),
  };
  for (const [name, text] of Object.entries(sources))
    writeIfChanged(path.join(ROOT, "generated", name), text);
  writeIfChanged(path.join(MOD, "filelist.xml"), fileList());
}
