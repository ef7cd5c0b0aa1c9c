import { readFileSync, statSync } from "node:fs";
import { Refusal } from "./project.ts";

export const MEGABYTE = 2 ** 20;

/** The file may well be sound. */
export class OverLimit extends Refusal {}

/** Reads a file that the user named, unless that would take too long or never end. */
export function readLimited(file: string, megabytes: number): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats === undefined) throw new Refusal(`${file} does not exist`);
  if (!stats.isFile()) throw new Refusal(`${file} is not a file`);
  if (stats.size > megabytes * MEGABYTE) throw new OverLimit(`${file} is larger than ${megabytes} MB`);
  return readFileSync(file);
}
