// For `npm install -g <git URL>`, npm prepares a temporary clone with a second npm, which inherits -g. That one
// installs no build tools, and links the package's global folder to the clone, which is deleted after the
// package has been unpacked through the link. packages.js mends the first; this puts a real folder back.
// Dependencies unpacked there meanwhile are lost, which is why package.json bundles them.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import path from "node:path";

const here = realpathSync(".");

if (process.env.npm_config_global === "true" && path.basename(here).startsWith("git-clone")) {
  const installed = path.join(execSync("npm root --global", { encoding: "utf8" }).trim(), "crewswap");
  if (existsSync(installed) && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
