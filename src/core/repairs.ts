// The admin's commands for a campaign that needs mending.

export interface RestoreRequest {
  readonly ironman: boolean;
  readonly held: boolean;
  readonly departed: number;
  /** Whom the words name. `serving` is somebody in the crew, and none of the departed. */
  readonly names: "nothing" | "serving" | "other";
}

export function judgeRestore(
  request: RestoreRequest,
): "ironman" | "held" | "present" | "nobody" | "list" | "restore" {
  if (request.ironman) return "ironman";
  if (request.held) return "held";
  if (request.names === "serving") return "present";
  if (request.departed === 0) return "nobody";
  return request.names === "nothing" ? "list" : "restore";
}

export interface ImportRequest {
  readonly records: number;
  readonly confirmed: boolean;
  readonly inLobby: boolean;
  readonly held: boolean;
}

export function judgeImport(request: ImportRequest): "nothing" | "preview" | "lobby" | "held" | "import" {
  if (request.records === 0) return "nothing";
  if (!request.confirmed) return "preview";
  if (!request.inLobby) return "lobby";
  return request.held ? "held" : "import";
}

export interface Candidate {
  /** The same for two records of one person. */
  readonly person: string;
  readonly hasItems: boolean;
}

/** One record for each person who is not yet in the crew: the first that has an inventory, or else the first. */
export function recordsToImport<T extends Candidate>(records: readonly T[], serving: readonly string[]): T[] {
  const seen = new LuaSet<string>();
  for (const person of serving) seen.add(person);
  const ordered = [...records.filter((each) => each.hasItems), ...records.filter((each) => !each.hasItems)];
  return ordered.filter(({ person }) => {
    const isFirst = !seen.has(person);
    seen.add(person);
    return isFirst;
  });
}
