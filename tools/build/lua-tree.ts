import type * as tstl from "typescript-to-lua";

/** Replaces each node of a Lua syntax tree, from the leaves up, with what `change` returns for it. */
export function rewrite(node: unknown, change: (node: tstl.Node) => tstl.Node): unknown {
  if (typeof node !== "object" || node === null) return node;
  for (const [key, inner] of Object.entries(node)) Reflect.set(node, key, rewrite(inner, change));
  return "kind" in node ? change(node as tstl.Node) : node;
}
