/**
 * Loaded ahead of the suite by tools/coverage.ts. luacov's hook looks up the file of every line that runs, which
 * is slow. This one hands it each line of the product only the first time, so every count in the report is 1 or 0.
 */
import * as scanners from "luacov.linescanner";
import { debug_hook, init } from "luacov.runner";
import { MOD_FOLDER, readReal } from "../../fakes/disk";

/** By line number, the bundles in which that line counts and has yet to run. */
const awaited = new LuaMap<number, LuaSet<string>>();

for (const side of ["server", "client"]) {
  const path = `${MOD_FOLDER}/Lua/${side}.lua`;
  const scanner = scanners.new();
  readReal(path)
    .split("\n")
    .forEach((text, index) => {
      const [neverCounted] = scanner.consume(text);
      if (neverCounted) return;
      const sources = awaited.get(index + 1) ?? new LuaSet<string>();
      sources.add(`@${path}`);
      awaited.set(index + 1, sources);
    });
}

function onLine(this: void, event: string, line?: number): void {
  const sources = awaited.get(line ?? 0);
  if (sources === undefined || line === undefined) return;
  const source = debug.getinfo(2, "S")?.source ?? "";
  if (!sources.has(source)) return;
  debug_hook(event, line, 3);
  sources.delete(source);
  if (next(sources)[0] === undefined) awaited.delete(line);
}

init(os.getenv("LUACOV_CONFIG") ?? error("LUACOV_CONFIG is not set"));
debug.sethook(onLine, "l");
