import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../project.ts";
import type { GameCopy } from "./game-copy.ts";

/** See tests/agent/mailbox.ts. */
const MAILBOX = "LocalMods/Agent/request.txt";

/** The host's end of a test-only package in a copy of the game. An answer that starts with `!` is a failure. */
export class Agent {
  private waiting: ((answer: string) => void) | undefined;
  private readonly copy: GameCopy;
  private readonly logFile: string;

  /** `bundle` is the package's Lua. */
  constructor(copy: GameCopy, bundle: string, logFile: string) {
    this.copy = copy;
    this.logFile = logFile;
    copy.addPackage(path.join(ROOT, "tests/agent/package"), "Agent");
    copy.write("LocalMods/Agent/Lua/Autorun/agent.lua", readFileSync(path.join(ROOT, bundle), "utf8"));
    mkdirSync(path.dirname(logFile), { recursive: true });
    writeFileSync(logFile, "");
  }

  log(line: string): void {
    appendFileSync(this.logFile, `${line}\n`);
  }

  readonly onLine = (line: string): void => {
    this.log(line);
    if (line.startsWith("@@")) this.waiting?.(line.slice(2));
  };

  readonly onExit = (why: string): void => {
    this.waiting?.(`!${why}`);
  };

  /** For a game that runs on between requests, and so cannot wait on its standard input. */
  post(request: string): void {
    this.copy.write(`${MAILBOX}.new`, request);
    renameSync(path.join(this.copy.folder, `${MAILBOX}.new`), path.join(this.copy.folder, MAILBOX));
  }

  /** Takes back a request, unless the package has taken it. */
  withdraw(answer: string): void {
    try {
      renameSync(path.join(this.copy.folder, MAILBOX), path.join(this.copy.folder, `${MAILBOX}.new`));
      this.waiting?.(answer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }

  async nextAnswer(seconds: number): Promise<string> {
    const { promise, resolve } = Promise.withResolvers<string>();
    const watchdog = setTimeout(() => {
      void this.copy.stop().then(() => resolve(`!${this.copy.title} did not answer in ${seconds} seconds`));
    }, seconds * 1000);
    this.waiting = resolve;
    const answer = await promise;
    clearTimeout(watchdog);
    this.waiting = undefined;
    return answer;
  }
}
