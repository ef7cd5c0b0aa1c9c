import {
  closeSync,
  cpSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";

// Each of these either happens whole, or throws and leaves things as they were, also on a full disk.

export function create(file: string, bytes: Uint8Array): void {
  const descriptor = openSync(file, "wx");
  try {
    try {
      writeFileSync(descriptor, bytes);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  }
}

function writeFrom(descriptor: number, bytes: Uint8Array, start: number): void {
  for (let at = start; at < bytes.length;) at += writeSync(descriptor, bytes, at, bytes.length - at, at);
}

/** In place, which keeps a link, an owner and a mount. The file first grows, so a full disk stops it unchanged. */
export function overwriteXml(file: string, bytes: Uint8Array): void {
  const old = readFileSync(file);
  const descriptor = openSync(file, "r+");
  // XML may end in blanks, so the file is whole wherever the program is killed.
  const padded = (content: Uint8Array): Buffer =>
    Buffer.concat([content, Buffer.alloc(Math.max(old.length, bytes.length) - content.length, " ")]);
  const become = (content: Uint8Array, toWrite: Uint8Array): void => {
    writeFrom(descriptor, toWrite, 0);
    ftruncateSync(descriptor, content.length);
    fsyncSync(descriptor);
  };
  try {
    writeFrom(descriptor, padded(old), old.length);
    become(bytes, padded(bytes));
  } catch (error) {
    become(old, old);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Docker cannot rename a folder of its image, and nothing can rename one onto another disk. */
export function move(from: string, to: string): void {
  try {
    renameSync(from, to);
    return;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
  }
  try {
    cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  } catch (error) {
    rmSync(to, { recursive: true, force: true });
    throw error;
  }
  rmSync(from, { recursive: true });
}
