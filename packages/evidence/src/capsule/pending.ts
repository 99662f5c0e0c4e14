import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import pLimit from "p-limit";
import { BLOCK_FOLDERS, FILES } from "./files";
import { compress } from "./gzip";
import { sumsText } from "./sums";

/** A capsule while it is written: a folder beside the real one, which takes its name only when all is on disk. */
export class PendingCapsule {
  readonly #target: string;
  readonly #dir: string;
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

  /** Writes a file, and gives the hash of its pieces. Text goes into a `.gz` file compressed, and bytes as they are. */
  write(file: string, pieces: Iterable<string> | Uint8Array): string {
    const [content, stored] = [createHash("sha256"), createHash("sha256")];
    for (const piece of pieces instanceof Uint8Array ? [pieces] : joined(pieces)) {
      // Gzip streams laid end to end are one stream.
      const bytes = typeof piece === "string" && file.endsWith(".gz") ? compress(piece) : piece;
      appendFileSync(join(this.#dir, file), bytes);
      content.update(piece);
      stored.update(bytes);
    }
    this.#sums.set(file, stored.digest("hex"));
    return content.digest("hex");
  }

  async publish(): Promise<void> {
    this.write(FILES.sums, [sumsText(this.#sums)]);
    // Several at once, so that the file system can commit them together.
    await pLimit(16).map([...this.#sums.keys()], (file) => flush(join(this.#dir, file), "r+"));
    for (const folder of [...BLOCK_FOLDERS, "."]) await flushFolder(join(this.#dir, folder));
    renameSync(this.#dir, this.#target);
    await flushFolder(dirname(this.#target));
  }

  discard(): void {
    rmSync(this.#dir, { recursive: true, force: true });
  }
}

const PIECE_LENGTH = 2 ** 20;

/** Short texts put together, since each write and each gzip stream has a cost of its own. */
function* joined(pieces: Iterable<string>): Generator<string> {
  let text = "";
  for (const piece of pieces) {
    if (text.length >= PIECE_LENGTH) {
      yield text;
      text = "";
    }
    text += piece;
  }
  yield text;
}

async function flush(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

async function flushFolder(path: string): Promise<void> {
  // Windows cannot flush a folder.
  if (process.platform !== "win32") await flush(path, "r");
}
