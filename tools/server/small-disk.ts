import { execFileSync } from "node:child_process";
import { cpSync, renameSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import path from "node:path";

const FILLER = "filler";

/** Moves a folder onto a tmpfs of its own, and fills that. The process needs `withOwnMounts`. */
export class SmallDisk {
  private mounted = false;
  private readonly aside: string;
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    this.aside = `${folder}.aside`;
  }

  fill(freeKilobytes: number): void {
    this.remove();
    cpSync(this.folder, this.aside, { recursive: true });
    execFileSync("mount", ["-t", "tmpfs", "-o", "size=32m", "tmpfs", this.folder]);
    this.mounted = true;
    cpSync(this.aside, this.folder, { recursive: true });
    rmSync(this.aside, { recursive: true });
    const { bavail, bsize } = statfsSync(this.folder);
    writeFileSync(path.join(this.folder, FILLER), Buffer.alloc(bavail * bsize - freeKilobytes * 1024));
  }

  /** The folder goes back to its own disk, with what it holds now. */
  remove(): void {
    if (!this.mounted) return;
    rmSync(path.join(this.folder, FILLER));
    cpSync(this.folder, this.aside, { recursive: true });
    execFileSync("umount", [this.folder]);
    this.mounted = false;
    rmSync(this.folder, { recursive: true });
    renameSync(this.aside, this.folder);
  }
}
