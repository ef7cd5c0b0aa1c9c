/** Runs what other mods have added to a hook, and gives the answer of one of them. */
export function callHook(event: string, a: unknown, b: unknown, c?: unknown): unknown {
  return Hook.Call(event, a, b, c);
}
