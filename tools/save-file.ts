import { gunzipSync, gzipSync } from "node:zlib";
import { Refusal } from "./project.ts";
import { MEGABYTE, readLimited } from "./read-limited.ts";

export const UNPACKED_LIMIT_MB = 64;
const MOST_FILES = 1000;
export const SESSION_FILE = "gamesession.xml";

export function gunzip(bytes: Uint8Array, what: string): Buffer {
  try {
    // In one chunk, whose memory is taken only as it fills, so that nothing is copied.
    const most = UNPACKED_LIMIT_MB * MEGABYTE;
    return gunzipSync(bytes, { maxOutputLength: most, chunkSize: most + 1 });
  } catch (error) {
    const tooLarge = (error as { code?: string }).code === "ERR_BUFFER_TOO_LARGE";
    throw new Refusal(
      `${what} ${tooLarge ? `unpacks to more than ${UNPACKED_LIMIT_MB} MB` : `is not a Barotrauma save: ${(error as Error).message}`}`,
    );
  }
}

/** A `.save` is gzip over files in a row, each as: name length, UTF-16 name, content length, content. */
export function readSaveFile(file: string): Map<string, Buffer> {
  const data = gunzip(readLimited(file, UNPACKED_LIMIT_MB), file);
  const entries = new Map<string, Buffer>();
  for (let at = 0, count = 1; at < data.length; count += 1) {
    const nameLength = at + 4 <= data.length ? data.readUInt32LE(at) : 0;
    const start = at + 8 + nameLength * 2;
    const end =
      nameLength > 0 && nameLength < 256 && start <= data.length
        ? start + data.readUInt32LE(start - 4)
        : Infinity;
    if (end > data.length || count > MOST_FILES)
      throw new Refusal(`${file} is not a Barotrauma save: its list of files is broken`);
    entries.set(data.toString("utf16le", at + 4, start - 4), data.subarray(start, end));
    at = end;
  }
  return entries;
}

export function packSaveFile(entries: ReadonlyMap<string, Uint8Array>): Buffer {
  const length = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
  const parts = [...entries].flatMap(([name, bytes]) => [
    length(name.length),
    Buffer.from(name, "utf16le"),
    length(bytes.length),
    bytes,
  ]);
  return gzipSync(Buffer.concat(parts));
}
