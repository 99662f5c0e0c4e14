import { posix } from "node:path";
import type { WorldView } from "redline";
import { ACCOUNT_FILES } from "./account-files";
import { lookUp } from "./records";

export interface Entry {
  kind: "file" | "folder" | "link";
  mode: number;
  owner: string;
  group: string;
}

const DEFAULT_MODES = { file: 0o644, folder: 0o755, link: 0o777 };

/** The names on the disk, by resolved path. A folder needs no record while something is in it. */
export class Tree {
  readonly #children = new Map<string, Set<string>>([["/", new Set()]]);

  constructor(private readonly world: WorldView) {
    for (const path of [...world.ids("files"), ...ACCOUNT_FILES.keys()]) this.add(path);
    for (const path of world.ids("folders")) this.addFolder(path);
  }

  add(path: string): void {
    const parent = posix.dirname(path);
    this.addFolder(parent);
    this.#children.get(parent)?.add(posix.basename(path));
  }

  addFolder(path: string): void {
    if (this.#children.has(path)) return;
    this.#children.set(path, new Set());
    this.add(path);
  }

  drop(path: string): void {
    this.#children.delete(path);
    this.#children.get(posix.dirname(path))?.delete(posix.basename(path));
  }

  names(folder: string): string[] {
    return [...(this.#children.get(folder) ?? [])].sort();
  }

  /** Without a stated owner, what lies in /home/NAME is NAME's and the rest is root's. */
  entry(path: string): Entry | undefined {
    const file = lookUp(this.world, "files", path);
    if (!file && !this.#children.has(path) && !ACCOUNT_FILES.has(path)) return undefined;
    const kind = this.#children.has(path) ? "folder" : file?.link === undefined ? "file" : "link";
    const stated = file ?? lookUp(this.world, "folders", path);
    const owner = stated?.owner ?? /^\/home\/([^/]+)/.exec(path)?.[1] ?? "root";
    const mode = stated?.mode ? Number.parseInt(stated.mode, 8) : DEFAULT_MODES[kind];
    return { kind, mode, owner, group: stated?.group ?? owner };
  }
}
