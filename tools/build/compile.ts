import path from "node:path";
import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { Refusal, ROOT } from "../project.ts";
import { moonSharpPlugin } from "./moonsharp-plugin.ts";
import { cheapLuaPlugin } from "./cheap-lua-plugin.ts";

function isProduct(file: ts.SourceFile): boolean {
  return path.relative(ROOT, file.fileName).startsWith(`src${path.sep}`);
}

export function compile(project: string): void {
  const { diagnostics } = tstl.transpileProject(path.resolve(ROOT, project, "tsconfig.json"), {
    luaPlugins: [{ plugin: moonSharpPlugin }, { plugin: cheapLuaPlugin(isProduct) }],
    noEmitOnError: true,
  });
  if (diagnostics.length === 0) return;
  const host = {
    getCanonicalFileName: (name: string) => name,
    getCurrentDirectory: () => ROOT,
    getNewLine: () => "\n",
  };
  throw new Refusal(`${project} does not compile:\n${ts.formatDiagnostics(diagnostics, host)}`);
}
