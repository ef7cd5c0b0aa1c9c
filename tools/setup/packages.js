// Runs before anything is installed, so it is JavaScript and imports only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const INSTALL = "npm ci --include=dev";
/** `prepare` runs this file, so the install must not run `prepare`, nor inherit a `-g`. */
const NESTED = "--ignore-scripts --global=false --no-audit";

/** @type {(file: string) => { version: string, engines: { node: string }, dependencies?: object, devDependencies?: object }} */
const manifest = (file) => JSON.parse(readFileSync(file, "utf8"));

const { engines, dependencies, devDependencies } = manifest("package.json");
const leastNode = Number(engines.node.slice(">=".length));
if (parseInt(process.versions.node) < leastNode) {
  console.error(`crewswap: building needs Node ${leastNode} or later, and this is ${process.versions.node}.`);
  process.exit(2);
}

const missing = Object.entries({ ...dependencies, ...devDependencies }).filter(([name, version]) => {
  const file = `node_modules/${name}/package.json`;
  return !existsSync(file) || manifest(file).version !== version;
});

if (missing.length > 0) {
  console.log(`Installing the npm packages: ${INSTALL}`);
  if (spawnSync(`${INSTALL} ${NESTED}`, { shell: true, stdio: "inherit" }).status !== 0) {
    console.error(`crewswap: the npm packages could not be installed. Run: ${INSTALL}`);
    process.exitCode = 2;
  }
}
