import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { ROOT } from "../project.ts";

const FOLDER = "src/server/entry";
const [START, END] = ["<!-- patches -->", "<!-- end of patches -->"];

function rowOf(patch: ts.ObjectLiteralExpression): string | undefined {
  const fields = new Map(
    patch.properties
      .filter(ts.isPropertyAssignment)
      .map((each) => [each.name.getText(), each.initializer.getText().replaceAll('"', "")]),
  );
  const method = fields.get("method");
  if (method === undefined) return undefined;
  const why = /\/\*\*(.*)\*\//s.exec(patch.getFullText().slice(0, patch.getLeadingTriviaWidth()))?.[1];
  if (why === undefined)
    throw new Error(`${FOLDER}: the patch on ${method} has no comment that says why it exists`);
  const when = ["before", "within", "after", "finish"].filter((each) => fields.has(each)).join(", ");
  const type = fields.get("type")?.replace("Networking.", "") ?? "";
  return `| \`${type}.${method}\` | ${when} | \`${fields.get("feature") ?? ""}\` | ${why.replace(/\s*\n\s*\*?/g, "").trim()} |`;
}

/** The page with its table of patches made anew from the source's. */
export function withPatchTable(page: string): string {
  const rows = ["| Method | When | Feature | Why |", "| --- | --- | --- | --- |"];
  const visit = (node: ts.Node): void => {
    const row = ts.isObjectLiteralExpression(node) ? rowOf(node) : undefined;
    if (row === undefined) ts.forEachChild(node, visit);
    else rows.push(row);
  };
  for (const file of readdirSync(path.join(ROOT, FOLDER))
    .filter((name) => name.endsWith("patches.ts"))
    .sort()) {
    const text = readFileSync(path.join(ROOT, FOLDER, file), "utf8");
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  const table = [START, "<!-- prettier-ignore-start -->", ...rows, "<!-- prettier-ignore-end -->"].join("\n");
  return `${page.slice(0, page.indexOf(START))}${table}\n${page.slice(page.indexOf(END))}`;
}
