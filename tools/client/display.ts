import { execFile, spawn, spawnSync } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { Refusal } from "../project.ts";
import { tethered } from "../server/namespace.ts";

const [width = 1280, height = 720] = process.env.CREWSWAP_SCREEN?.split("x").map(Number) ?? [];
export const SCREEN = { width, height };
const THE_WINDOW = ["search", "--name", "Barotrauma"];
/** The game centres its window when its size changes. */
const TO_THE_CORNER = ["sleep", "0.2", "windowmove", "0", "0"];

/** Each program, and the Debian package that has it. */
const PROGRAMS = {
  Xvfb: "xvfb",
  xdotool: "xdotool",
  import: "imagemagick",
  unshare: "util-linux",
  setpriv: "util-linux",
  setsid: "util-linux",
  ip: "iproute2",
};

export function demandPrograms(): void {
  if (process.platform !== "linux") throw new Refusal("real clients are tested on Linux only");
  const missing = Object.entries(PROGRAMS).filter(
    ([program]) =>
      spawnSync("/bin/sh", ["-c", `PATH="$PATH:/usr/sbin:/sbin" command -v ${program}`]).status !== 0,
  );
  if (missing.length === 0) return;
  const packages = new Set(missing.map(([, name]) => name));
  throw new Refusal(
    `real clients need ${missing.map(([program]) => program).join(", ")}. On Debian or Ubuntu:\n  sudo apt-get install ${[...packages].join(" ")}`,
  );
}

/** A virtual screen, with its mouse and keyboard. */
export class Display {
  private server: ChildProcess | undefined;
  readonly name: string;

  /** It has no socket file and no lock file, so the number need only be unused in this network namespace. */
  constructor(name: string) {
    this.name = name;
  }

  async open(): Promise<void> {
    if (this.server !== undefined) return;
    const [program = "", ...words] = tethered([
      ...["Xvfb", this.name, "-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`],
      ...["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-nolisten", "unix"],
    ]);
    const server = spawn(program, words, { stdio: ["ignore", "pipe", "pipe"] });
    this.server = server;
    let complaint = "";
    server.stderr.on("data", (text) => (complaint += String(text)));
    await Promise.race([once(server.stdout, "data"), once(server, "close")]);
    if (server.exitCode !== null) throw new Refusal(`Xvfb did not start: ${complaint.replaceAll("\n", " ")}`);
  }

  private async run(program: string, words: readonly string[]): Promise<void> {
    await promisify(execFile)(program, words, { env: { ...process.env, DISPLAY: this.name } });
  }

  xdotool(words: readonly string[]): Promise<void> {
    return this.run("xdotool", words);
  }

  /** If there is one yet. */
  async shrinkWindow(): Promise<void> {
    await this.xdotool([...THE_WINDOW, "windowsize", "32", "32", ...TO_THE_CORNER]).catch(() => undefined);
  }

  enlargeWindow(): Promise<void> {
    return this.xdotool([
      ...THE_WINDOW,
      "windowsize",
      String(SCREEN.width),
      String(SCREEN.height),
      ...TO_THE_CORNER,
    ]);
  }

  screenshot(file: string): Promise<void> {
    mkdirSync(path.dirname(file), { recursive: true });
    return this.run("import", ["-window", "root", file]);
  }

  close(): void {
    this.server?.kill();
  }
}
