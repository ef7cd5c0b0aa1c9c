import { zipSync } from "fflate";
import { MOD_NAME, shippedFiles } from "./shipped.ts";

/** Unpacks into `LocalMods`. Its bytes depend on the shipped files alone. */
export function releaseZip(): Uint8Array {
  const files = [...shippedFiles()].map(([file, bytes]) => [`${MOD_NAME}/${file}`, bytes] as const);
  // A zip holds local times, so a date made in local time is stored alike in every time zone.
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0, 1, 12) });
}
