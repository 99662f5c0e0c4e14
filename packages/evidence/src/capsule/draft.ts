import { createHash, type Hash } from "node:crypto";
import { appendFileSync, closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { compareText, remembered } from "@redline/schemas";
import { BLOCK_FOLDERS, FILES } from "./format";

export const sumsText = (sums: ReadonlyMap<string, string>): string =>
  [...sums]
    .sort(([a], [b]) => compareText(a, b))
    .map(([file, hash]) => `${hash}  ${file}\n`)
    .join("");

/** A capsule while it is written: a folder beside the real one, which takes its name only when all is on disk. */
export class Draft {
  readonly #target: string;
  readonly #dir: string;
  readonly #growing = new Map<string, Hash>();
  readonly #sums = new Map<string, string>();

  constructor(target: string) {
    this.#target = resolve(target);
    this.#dir = `${this.#target}.sealing`;
  }

  /** Clears what a killed seal left behind. */
  begin(): void {
    this.discard();
    for (const folder of BLOCK_FOLDERS) mkdirSync(join(this.#dir, folder), { recursive: true });
  }

  append(file: string, content: string | Uint8Array): void {
    appendFileSync(join(this.#dir, file), content);
    remembered(this.#growing, file, () => createHash("sha256")).update(content);
  }

  /** Writes a whole file, and gives its hash. */
  write(file: string, content: string | Uint8Array): string {
    this.append(file, content);
    return this.finish(file);
  }

  publish(): void {
    for (const file of [...this.#growing.keys()]) this.finish(file);
    this.write(FILES.sums, sumsText(this.#sums));
    for (const file of this.#sums.keys()) flush(join(this.#dir, file), "r+");
    for (const folder of [...BLOCK_FOLDERS, "."]) flushFolder(join(this.#dir, folder));
    renameSync(this.#dir, this.#target);
    flushFolder(dirname(this.#target));
  }

  discard(): void {
    rmSync(this.#dir, { recursive: true, force: true });
  }

  private finish(file: string): string {
    const hash = remembered(this.#growing, file, () => createHash("sha256")).digest("hex");
    this.#growing.delete(file);
    this.#sums.set(file, hash);
    return hash;
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function flushFolder(path: string): void {
  // Windows cannot flush a folder.
  if (process.platform !== "win32") flush(path, "r");
}
