import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { Refusal, ROOT } from "../project.ts";

/** Builds the .NET host against NuGet's MoonSharp, or against a game's own, and returns its assembly. */
export function buildHost(gameInterpreter: string | undefined): string {
  if (gameInterpreter !== undefined && !existsSync(gameInterpreter))
    throw new Refusal(`there is no file ${gameInterpreter}`);
  const folder = path.join(ROOT, "build/moonsharp", gameInterpreter === undefined ? "nuget" : "game");
  const { error, status, stdout, stderr } = spawnSync(
    "dotnet",
    [
      "build",
      "tools/moonsharp/Host.csproj",
      "--configuration=Release",
      `--artifacts-path=${folder}`,
      "--disable-build-servers",
      "--nologo",
    ],
    {
      cwd: ROOT,
      encoding: "utf8",
      // MSBuild reads it as a property. On the command line, a comma in the path would split it.
      env: { ...process.env, GameInterpreter: gameInterpreter ?? "", DOTNET_CLI_TELEMETRY_OPTOUT: "1" },
    },
  );
  if (error !== undefined)
    throw new Refusal(`the MoonSharp suite needs the .NET SDK, 11 or later, on PATH (${error.message})`);
  if (status !== 0)
    throw new Refusal(`the host does not build. It needs the .NET SDK, 11 or later.\n${stdout}${stderr}`);
  return path.join(folder, "bin/Host/release/Host.dll");
}
