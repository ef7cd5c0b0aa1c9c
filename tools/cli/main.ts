#!/usr/bin/env node
import path from "node:path";
import { parseArgs } from "node:util";
import { printable } from "../printable.ts";
import { Refusal, runMain, version } from "../project.ts";
import { UNPACKED_LIMIT_MB } from "../save-file.ts";
import { XML_LIMITS } from "../xml-limits.ts";
import { inspect } from "./inspect.ts";
import { install, uninstall } from "./install.ts";
import { selftest } from "./selftest.ts";

interface Command {
  readonly name: string;
  readonly argument: string;
  readonly summary: string;
  readonly run: (path: string) => Promise<number> | number;
}

const COMMANDS: readonly Command[] = [
  {
    name: "install",
    argument: "<folder>",
    summary: "Copy the mod into a game or server folder and enable it. Also upgrades.",
    run: install,
  },
  {
    name: "uninstall",
    argument: "<folder>",
    summary: "Disable and remove the mod. Saves are left alone.",
    run: uninstall,
  },
  {
    name: "selftest",
    argument: "<folder>",
    summary: "Run the mod's checks on a throwaway copy of the folder's server.",
    run: selftest,
  },
  {
    name: "inspect",
    argument: "<campaign.save>",
    summary: "List a campaign's crew, wallets, owners and talents, and check its integrity.",
    run: inspect,
  },
];

const HELP = `usage: crewswap <command> <path>

${COMMANDS.map(({ name, argument, summary }) => `  ${`${name} ${argument}`.padEnd(25)}${summary}`).join("\n")}
  --help, --version

Close the game or server before install and uninstall: it may write its settings over the change.
inspect refuses a save that unpacks to more than ${UNPACKED_LIMIT_MB} MB, and XML of over ${XML_LIMITS.megabytes} MB or ${XML_LIMITS.elements} elements.
Exit status: 0 done, 1 a check failed or a problem was found, 2 the command could not be carried out.`;

await runMain(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
  });
  if (values.help === true || values.version === true) {
    console.log(values.help === true ? HELP : version());
    return 0;
  }
  const [name, given = "", ...extra] = positionals;
  const command = COMMANDS.find((each) => each.name === name);
  if (command === undefined)
    throw new Refusal(
      `${name === undefined ? "no command given" : `no command "${printable(name)}"`}\n${HELP}`,
    );
  const usage = `usage: crewswap ${command.name} ${command.argument}`;
  if (given === "") throw new Refusal(usage);
  if (extra.length > 0) throw new Refusal(`${usage} (put a path that has spaces in quotes)`);
  return command.run(path.resolve(given));
});
