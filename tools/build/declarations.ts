import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import type { ApiType } from "../../types/api.ts";
import { filesIn, ROOT } from "../project.ts";

export interface DeclaredMember {
  readonly type: string;
  readonly via: ApiType["via"];
  readonly name: string;
  readonly feature: string;
  readonly kind: "method" | "readonly" | "writable";
  readonly hidden: "field" | "setter" | "method" | undefined;
  /** `HasMember` cannot see an extension method, and a renamed member exists under one name only. */
  readonly unprobed: boolean;
}

const HIDDEN = [
  ["hiddenField", "field"],
  ["hiddenSetter", "setter"],
  ["hiddenMethod", "method"],
] as const;

function tagsOf(node: ts.Node): Map<string, string> {
  const comment =
    node
      .getFullText()
      .slice(0, node.getLeadingTriviaWidth())
      .match(/\/\*\*(.*?)\*\/\s*$/s)?.[1] ?? "";
  return new Map([...comment.matchAll(/@(\w+)(?: +([^@\s]+))?/g)].map((tag) => [tag[1] ?? "", tag[2] ?? ""]));
}

function membersOfInterface(node: ts.InterfaceDeclaration): DeclaredMember[] {
  const tags = tagsOf(node);
  const via = tags.has("clr") ? "clr" : "global";
  const type = tags.get(via);
  if (type === undefined) return [];
  return node.members.map((member) => {
    const own = tagsOf(member);
    const isReadonly = (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Readonly) !== 0;
    return {
      type,
      via,
      name: member.name?.getText() ?? "",
      feature: own.get("feature") ?? tags.get("feature") ?? "switching",
      kind: ts.isMethodSignature(member) ? "method" : isReadonly ? "readonly" : "writable",
      hidden: HIDDEN.find(([tag]) => own.has(tag))?.[1],
      unprobed: own.has("unprobed"),
    };
  });
}

/** `declare const Name: Record<"A" | "B", EnumValue>` */
function membersOfEnum(node: ts.VariableStatement): DeclaredMember[] {
  const declaration = node.declarationList.declarations[0];
  if (!tagsOf(node).has("enum") || declaration === undefined) return [];
  return [...(declaration.type?.getText() ?? "").matchAll(/"(\w+)"/g)].map((name) => ({
    type: declaration.name.getText(),
    via: "enum",
    name: name[1] ?? "",
    feature: "switching",
    kind: "readonly",
    hidden: undefined,
    unprobed: false,
  }));
}

/** Every game member that one side declares in types/. */
export function declaredMembers(side: "server" | "client"): DeclaredMember[] {
  return ["common", side].flatMap((name) => {
    const folder = path.join(ROOT, "types", name);
    return filesIn(folder).flatMap((file) => {
      const source = ts.createSourceFile(
        file,
        readFileSync(path.join(folder, file), "utf8"),
        ts.ScriptTarget.Latest,
        true,
      );
      return source.statements.flatMap((node) => {
        if (ts.isInterfaceDeclaration(node)) return membersOfInterface(node);
        return ts.isVariableStatement(node) ? membersOfEnum(node) : [];
      });
    });
  });
}

export function groupForProbes(members: readonly DeclaredMember[]): ApiType[] {
  const groups = new Map<string, DeclaredMember[]>();
  for (const member of members.filter(({ unprobed }) => !unprobed)) {
    const key = `${member.type} ${member.feature}`;
    groups.set(key, [...(groups.get(key) ?? []), member]);
  }
  const names = (list: DeclaredMember[]): string[] => [
    ...new Set(list.map(({ name }) => (name === "__new" ? ".ctor" : name))),
  ];
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ type, via, feature }) => ({
      name: type,
      via,
      feature,
      members: names(group),
      hiddenFields: names(group.filter(({ hidden }) => hidden === "field")),
      hiddenSetters: names(group.filter(({ hidden }) => hidden === "setter")),
      hiddenMethods: names(group.filter(({ hidden }) => hidden === "method")),
    })),
  );
}
