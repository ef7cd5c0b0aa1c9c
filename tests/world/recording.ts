import { explain } from "./divergences";
import { literal } from "./literal";
import { withKeys } from "./message-keys";
import { deathsShownBy } from "./saves";
import type { Save } from "./saves";
import { classify } from "./verdicts";
import type { Observation } from "./world";

const PREFIX = "[CrewSwap] ";
export const RECORDINGS = "tests/recordings";

/** The same file for the same scenario on every system. */
export function recordingFile(name: string): string {
  const [words] = string.gsub(string.lower(name), "[^a-z0-9]+", "-");
  return `${words
    .split("-")
    .filter((word) => word !== "")
    .join("-")}.txt`;
}

/** Ids, paths and the wording of system errors differ from run to run. */
function normalised(line: string): string {
  const cuts = [
    "is saved as ",
    "is copied to ",
    "settings are in ",
    "be written: ",
    "not whole XML",
    "cannot patch ",
    " reason=",
    "CrewSwap 1",
    "CrewSwap 2",
  ];
  for (const cut of cuts) {
    const at = line.indexOf(cut);
    if (at >= 0) return `${line.substring(0, at + cut.length)}…`;
  }
  return line.includes(" loaded, ")
    ? `[CrewSwap] … loaded${line.substring(line.indexOf(" loaded, ") + 7)}`
    : line;
}

/** How many creatures a level has is a matter of chance. */
function spawnsAsOne(trace: string): string {
  const spawn = "Character.Create:Before Character.Create:After";
  const shorter = trace.split(`${spawn} ${spawn}`).join(spawn);
  return shorter === trace ? trace : spawnsAsOne(shorter);
}

function sorted(marks: readonly number[]): number[] {
  return [...marks].sort((a, b) => a - b);
}

function flags(values: Record<string, boolean>): string {
  return Object.keys(values)
    .filter((name) => values[name] === true)
    .sort()
    .join(" ");
}

/** What a scenario saw, step by step, without what may differ between two honest runs. */
export class Recording {
  private readonly lines: string[] = [];
  private readonly previous = new LuaMap<string, string>();
  private keys: string[] = [];

  constructor(private readonly name: string) {}

  /** A line of state is recorded only when it changes. */
  private state(entries: readonly (readonly [string, string])[]): void {
    for (const [key, value] of entries) {
      if (this.previous.get(key) !== value) this.lines.push(`  ${key}: ${value}`);
      this.previous.set(key, value);
    }
    const keys = entries.map(([key]) => key);
    for (const key of this.keys.filter((each) => !keys.includes(each))) {
      if (keys.some((each) => each.startsWith("body"))) this.lines.push(`  ${key}: gone`);
      this.previous.delete(key);
    }
    this.keys = keys;
  }

  add(action: string, sight: Observation, save: Save | undefined): void {
    const { lines } = this;
    lines.push(action);
    // The game's physics and afflictions call `Kill` on a corpse again, at times of their own.
    const trace = sight.trace.filter((id) => action !== "wait" || !id.startsWith("Character.Kill"));
    if (trace.length > 0 && action !== "reset") lines.push(`  ran: ${spawnsAsOne(trace.join(" "))}`);
    for (const line of sight.console)
      if (line.startsWith(PREFIX))
        lines.push(`  ${normalised(PREFIX + withKeys(line.substring(PREFIX.length)))}`);
    for (const seat of sorted(sight.players.map((player) => player.seat))) {
      for (const { text } of sight.chat.filter((each) => each.seat === seat)) {
        for (const line of text.split("\n")) {
          const keyed = withKeys(line);
          // The system's wording of a fault can be long enough to run on into another message.
          const last = lines[lines.length - 1] ?? "";
          const runsOn = keyed === line && (last.endsWith("cannot patch …") || last.endsWith(" reason=…"));
          if (!runsOn) lines.push(`  to ${seat}: ${normalised(keyed)}`);
        }
      }
      const kinds = sight.packets.filter((each) => each.seat === seat).map(({ cells }) => cells[0] ?? 0);
      if (kinds.length > 0) lines.push(`  packets to ${seat}: ${kinds.join(" ")}`);
    }
    const bodies = sight.bodies.map((body): [string, string] => {
      const { bot, kit, scratched, ordered, herpes, renamable } = body;
      if (body.state === "husk") return [`body ${body.mark} husk`, literal(sorted(body.items))];
      const figures = literal([
        body.name,
        body.money,
        body.salary,
        body.experience,
        deathsShownBy(body.helm),
        sorted(body.items),
      ]);
      return [
        `body ${body.mark} ${body.state}`,
        `${figures} ${flags({ bot, kit, scratched, ordered, herpes, renamable })}`,
      ];
    });
    this.state([
      [
        "round",
        literal([sight.running, sight.bank, sorted(sight.roster), sorted(sight.bench), sorted(sight.loose)]),
      ],
      [
        "players",
        sight.players
          .map(({ seat, body, home }) => `${seat}:${body}/${home}`)
          .sort()
          .join(" "),
      ],
      ...bodies.sort((a, b) => (a[0] < b[0] ? -1 : 1)),
    ]);
    if (save === undefined) return;
    lines.push(`  saved: ${literal([save.bank, sorted(save.cargo)])}`);
    for (const one of [...save.crew].sort((a, b) =>
      `${a.mark + 10000}${a.store}` < `${b.mark + 10000}${b.store}` ? -1 : 1,
    )) {
      const figures = literal([
        one.name,
        one.seat,
        one.money,
        one.salary,
        one.experience,
        deathsShownBy(one.helm),
        sorted(one.items),
      ]);
      const { scratched, ordered } = one;
      lines.push(
        `  saved ${one.mark} ${one.store}: ${figures} ${flags({ scratched, ordered, id: one.id !== undefined, owned: one.owner !== undefined })}`,
      );
    }
  }

  private text(): string {
    return `${this.name}\n${this.lines.map((line) => (line.endsWith(" ") ? line.substring(0, line.length - 1) : line)).join("\n")}\n`;
  }

  store(): void {
    const folder = os.getenv("CREWSWAP_RECORD");
    if (folder === undefined) return;
    const [file] = io.open(`${folder}/${recordingFile(this.name)}`, "w");
    (file ?? error(`cannot write to ${folder}`)).write(this.text());
    file?.close();
  }

  /** Holds the fake to what the real server did. */
  compare(): void {
    this.store();
    if (os.getenv("CREWSWAP_DROP") !== undefined) return;
    const path = `${RECORDINGS}/${recordingFile(this.name)}`;
    const [file] = io.open(path, "r");
    const real = file?.read("*a");
    file?.close();
    const { problem, entries } =
      real === undefined
        ? { problem: "there is no recording: run it with test:server and --record", entries: [] }
        : explain(this.text().split("\n"), real.split("\n"));
    if (problem !== undefined) classify(this.name, "bug", []);
    else classify(this.name, entries.length === 0 ? "match" : "divergence", entries);
    if (problem !== undefined) error(`${path}: ${problem}`, 0);
  }
}
