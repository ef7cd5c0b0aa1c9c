import type { ApiType } from "../../types/api";
import { findMarker, missingMembers } from "../platform/api";
import { log, reasonOf } from "../platform/log";
import type { Platform } from "../platform/platform";

export interface Check {
  readonly name: string;
  /** Throws to fail. Returns a reason to be skipped. */
  readonly run: (this: void) => string | undefined;
}

export function demand(holds: boolean, complaint: string): asserts holds {
  if (!holds) throw complaint;
}

export function check(name: string, run: () => void): Check {
  return {
    name,
    run: () => {
      run();
      return undefined;
    },
  };
}

export function report({ name, run }: Check): "passed" | "failed" | "skipped" {
  const [ok, result] = pcall(run);
  if (!ok) log(`SELFTEST FAIL ${name}: ${reasonOf(result)}`);
  else if (result !== undefined) log(`SELFTEST SKIP ${name}: ${result}`);
  else log(`SELFTEST PASS ${name}`);
  if (!ok) return "failed";
  return result === undefined ? "passed" : "skipped";
}

function memberCheck(type: ApiType): Check {
  return check(`members ${type.name} for ${type.feature}`, () => {
    const missing = missingMembers(type);
    demand(missing.length === 0, `no ${missing.join(", ")}`);
  });
}

/** If the marker file is there, checks every patch and declared member, and then `own`, a second from now. */
export function scheduleSelftest<Feature extends string>(
  platform: Platform<Feature | "selftest">,
  api: readonly ApiType[],
  own: () => Check[],
  /** Somebody who rents a server may reach no other. */
  modFolder?: string,
): void {
  const beside = modFolder === undefined ? undefined : findMarker("selftest", modFolder);
  if ((beside ?? findMarker("selftest")) === undefined) return;
  platform.timer("selftest", "selftest", 1, () => {
    const patches = platform.patches.map(({ id, failure }) =>
      check(`patch ${id}`, () => {
        demand(failure === undefined, failure ?? "");
      }),
    );
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const each of [...patches, ...api.map((type) => memberCheck(type)), ...own()])
      counts[report(each)] += 1;
    log(`SELFTEST done: ${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`);
  })();
}
