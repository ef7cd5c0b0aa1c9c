import { literal, parseLiteral } from "./literal";
import type { Actions } from "./actions";
import type { Boot, Observation, World } from "./world";

/** One request to tools/server/host.ts, which started this process and answers on its standard input. */
export function ask(verb: string, ...words: string[]): string {
  io.stdout.write(`@${[verb, ...words].join("\t")}\n`);
  io.stdout.flush();
  const answer = io.read("*l") ?? error("the host has gone");
  if (answer.startsWith("!")) error(answer.substring(1), 0);
  return answer;
}

function readFile(path: string): string | undefined {
  const [file] = io.open(path, "rb");
  const text = file?.read("*a");
  file?.close();
  return text;
}

function writeFile(path: string, text: string): void {
  const [file] = io.open(path, "wb");
  (file ?? error(`cannot write ${path}`)).write(text);
  file?.close();
}

function bootWords({ withMod, sandbox, failingPatch, otherPackage }: Boot): string[] {
  return [`${withMod}`, `${sandbox}`, failingPatch ?? "", otherPackage ?? ""];
}

/** A real dedicated server, played by the package in tests/agent. */
export class ServerWorld implements World {
  private readonly folder = ask("folder");

  reset(boot: Boot, files: Record<string, string>): Observation {
    ask("clear", ...bootWords(boot));
    for (const [path, text] of pairs(files)) this.write(path, text);
    return parseLiteral(ask("load", ...bootWords(boot))) as Observation;
  }

  restart(boot: Boot): Observation {
    ask("stop");
    return parseLiteral(ask("load", ...bootWords(boot))) as Observation;
  }

  perform<Name extends keyof Actions>(name: Name, ...values: Parameters<Actions[Name]>): Observation {
    return parseLiteral(ask("perform", literal([name, ...values]))) as Observation;
  }

  read(path: string): string | undefined {
    return readFile(`${this.folder}/${path}`);
  }

  write(path: string, text: string | undefined): void {
    if (text === undefined) os.remove(`${this.folder}/${path}`);
    else writeFile(`${this.folder}/${path}`, text);
  }

  setReadOnly(readOnly: boolean): void {
    ask("protect", `${readOnly}`);
  }

  fillDisk(free: number | false): void {
    ask("fill", `${free}`);
  }

  readSession(path: string): string | undefined {
    return this.read(path) === undefined ? undefined : readFile(ask("unpack", path));
  }

  writeSession(path: string, text: string): void {
    writeFile(ask("unpack", path), text);
    ask("pack", path);
  }
}
