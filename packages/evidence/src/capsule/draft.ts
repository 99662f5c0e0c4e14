import { createHash, type Hash } from "node:crypto";
import { appendFileSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { compareText, remembered } from "@redline/schemas";
import pLimit from "p-limit";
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

  async publish(): Promise<void> {
    for (const file of [...this.#growing.keys()]) this.finish(file);
    this.write(FILES.sums, sumsText(this.#sums));
    // Several at once, so that the file system can commit them together.
    await pLimit(16).map([...this.#sums.keys()], (file) => flush(join(this.#dir, file), "r+"));
    for (const folder of [...BLOCK_FOLDERS, "."]) await flushFolder(join(this.#dir, folder));
    renameSync(this.#dir, this.#target);
    await flushFolder(dirname(this.#target));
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

async function flush(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

async function flushFolder(path: string): Promise<void> {
  // Windows cannot flush a folder.
  if (process.platform !== "win32") await flush(path, "r");
}
