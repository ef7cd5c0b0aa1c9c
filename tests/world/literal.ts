function quoted(text: string): string {
  return `"${text.split("\\").join("\\\\").split('"').join('\\"').split("\n").join("\\n").split("\r").join("\\r")}"`;
}

/** Plain data as one line of Lua, the same on every interpreter. */
export function literal(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number") return string.format(Math.floor(value) === value ? "%.0f" : "%.3f", value);
  if (typeof value !== "object") return tostring(value);
  const list = value as unknown[];
  if (list[0] !== undefined) return `{${list.map((item) => literal(item)).join(",")}}`;
  const fields = value as Record<string, unknown>;
  const entries = Object.keys(fields).map((key) => {
    const isName = typeof key === "string" && string.match(key, "^[%a_][%w_]*$")[0] !== undefined;
    return `${isName && key !== "end" ? key : `[${literal(key)}]`}=${literal(fields[key])}`;
  });
  return `{${entries.sort().join(",")}}`;
}

export function parseLiteral(text: string): unknown {
  const [chunk, problem] = load(`return ${text}`);
  return (chunk ?? error(problem))();
}
