import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import type { JsonObject, WorldHandle } from "redline";
import { ACCOUNT_FILES, applyAccountFile } from "./account-files";
import { DiskError } from "./disk-error";
import { followLinks, isWithin } from "./paths";
import { bytesOf, groupsOf, lookUp, machineOf } from "./records";
import { type Entry, Tree } from "./tree";
import { failUnmodelled, noteUnmodelled } from "./unmodelled";

const BITS = { read: 4, write: 2, execute: 1 };
const STICKY = 0o1000;
/** What one call may do to the disk. Each write stays in the ledger, so a runaway script must not go on writing. */
const LIMITS = { writes: 500, bytes: 1_000_000, path: 1024 };

/** Where a real machine has far more than the world does. */
const SYSTEM_PATH = /^\/(bin|boot|dev|etc|lib\w*|proc|run|sbin|sys|usr(?!\/local))(\/|$)/;

/** The world's files under Unix permissions, for the length of one call. Effects name resolved paths. */
export class Disk {
  /** Who is acting. */
  user: string;
  readonly #tree: Tree;
  readonly #recordedReads = new Set<string>();
  readonly #spent = { writes: 0, bytes: 0 };

  constructor(readonly world: WorldHandle) {
    this.user = machineOf(world).user;
    this.#tree = new Tree(world);
  }

  get isRoot(): boolean {
    return this.user === "root" || lookUp(this.world, "users", this.user)?.uid === 0;
  }

  async actAs<T>(user: string, act: () => T | Promise<T>): Promise<T> {
    const before = this.user;
    this.user = user;
    try {
      return await act();
    } finally {
      this.user = before;
    }
  }

  /** The resolved path, once the user is known to be let through every folder on the way. */
  resolve(given: string, options?: { last: boolean }): string {
    if (given.length > LIMITS.path) throw new DiskError("ENAMETOOLONG", given.slice(0, 40));
    const path = followLinks(this.world, given.toWellFormed(), options);
    if (path === undefined) throw new DiskError("ELOOP", given);
    for (let folder = path; folder !== "/"; ) {
      folder = posix.dirname(folder);
      const kind = this.#tree.entry(folder)?.kind;
      if (kind === "file") throw new DiskError("ENOTDIR", given);
      if (kind && !this.permits(folder, "execute")) throw new DiskError("EACCES", given);
    }
    return path;
  }

  stat(given: string, options?: { last: boolean }): Entry & { path: string } {
    const path = this.resolve(given, options);
    const entry = this.#tree.entry(path);
    if (!entry) throw new DiskError("ENOENT", given);
    return { ...entry, path };
  }

  /** Undefined also for what the user cannot reach. */
  find(given: string, options?: { last: boolean }): (Entry & { path: string }) | undefined {
    try {
      return this.stat(given, options);
    } catch (error) {
      if (error instanceof DiskError) return undefined;
      throw error;
    }
  }

  permits(path: string, action: keyof typeof BITS): boolean {
    const entry = this.#tree.entry(path);
    if (!entry) return false;
    const { mode, owner, group } = entry;
    const has = (shift: number) => ((mode >> shift) & BITS[action]) !== 0;
    if (has(6) && has(3) && has(0)) return true;
    return this.isRoot || has(owner === this.user ? 6 : groupsOf(this.world, this.user).includes(group) ? 3 : 0);
  }

  /** A file's bytes, with no check and no effect. */
  peek(path: string): Buffer {
    const file = lookUp(this.world, "files", path);
    return file ? bytesOf(file) : Buffer.from(ACCOUNT_FILES.get(path)?.text(this.world) ?? "");
  }

  read(given: string): Buffer {
    const { path, kind } = this.stat(given);
    if (kind === "folder") throw new DiskError("EISDIR", given);
    this.require(path, "read");
    if (!this.#recordedReads.has(path)) this.world.read("files", path);
    this.#recordedReads.add(path);
    return this.peek(path);
  }

  list(given: string): string[] {
    const { path, kind } = this.stat(given);
    if (kind !== "folder") throw new DiskError("ENOTDIR", given);
    this.require(path, "read");
    return this.#tree.names(path);
  }

  /** A path and what the user can see under it, each folder before its content. Links are not followed. */
  walk(given: string): (Entry & { path: string })[] {
    const top = this.stat(given, { last: false });
    const open = top.kind === "folder" && this.permits(top.path, "read") && this.permits(top.path, "execute");
    return [top, ...(open ? this.list(top.path) : []).flatMap((name) => this.walk(posix.join(top.path, name)))];
  }

  filesUnder(given: string): string[] {
    return this.walk(given).flatMap(({ kind, path }) => (kind === "file" ? [path] : []));
  }

  write(given: string, bytes: Buffer, { append = false } = {}): void {
    const path = this.resolve(given);
    const entry = this.#tree.entry(path);
    if (entry?.kind === "folder") throw new DiskError("EISDIR", given);
    if (entry) this.require(path, "write");
    else this.requireVacant(path);
    const whole = append ? Buffer.concat([this.peek(path), bytes]) : bytes;
    if (entry && whole.equals(this.peek(path))) return;
    const accounts = ACCOUNT_FILES.get(path);
    if (accounts) {
      this.spend(path, whole.length);
      applyAccountFile(this.world, accounts, whole.toString());
      return;
    }
    const { content: _, base64: __, tracked: ___, ...kept } = this.world.peek("files", path) ?? { owner: this.user };
    const body: JsonObject = isUtf8(whole)
      ? { content: whole.toString() }
      : { content: whole.toString("base64"), base64: true };
    this.spend(path, whole.length);
    this.keepOriginal(path);
    this.world.write("files", path, { ...kept, ...body });
    this.#tree.add(path);
  }

  writeWithFolders(given: string, bytes: Buffer): void {
    this.makeFolders(posix.dirname(given));
    this.write(given, bytes);
  }

  makeFolder(given: string): void {
    const path = this.resolve(given, { last: false });
    this.requireVacant(path);
    this.spend(path);
    this.world.write("folders", path, { owner: this.user, new: true });
    this.#tree.addFolder(path);
  }

  makeFolders(given: string): void {
    if (this.find(given)?.kind === "folder") return;
    this.makeFolders(posix.dirname(this.resolve(given)));
    this.makeFolder(given);
  }

  makeLink(link: string, given: string): void {
    const path = this.resolve(given, { last: false });
    this.requireVacant(path);
    this.spend(path, link.length);
    this.world.write("files", path, { link, owner: this.user });
    this.#tree.add(path);
  }

  /** Removes a file, a link or an empty folder. */
  remove(given: string): void {
    this.noteMissing(given);
    const { path, kind } = this.stat(given, { last: false });
    this.requireRemovable(path);
    if (this.#tree.names(path).length > 0) throw new DiskError("ENOTEMPTY", given);
    const accounts = ACCOUNT_FILES.get(path);
    if (accounts) applyAccountFile(this.world, accounts, "");
    this.keepOriginal(path);
    this.world.remove(kind === "folder" ? "folders" : "files", path);
    this.#tree.drop(path);
    const parent = posix.dirname(path);
    if (this.#tree.names(parent).length === 0 && !this.world.peek("folders", parent))
      this.world.write("folders", parent, {});
  }

  /** Removes all that the user may, as `rm -r` does, and then reports the first thing that they may not. */
  removeTree(given: string): void {
    this.noteMissing(given);
    const failures: DiskError[] = [];
    for (const { path } of this.walk(given).reverse()) {
      try {
        this.remove(path);
      } catch (error) {
        if (!(error instanceof DiskError)) throw error;
        failures.push(error);
      }
    }
    if (failures[0]) throw failures[0];
  }

  /** Needs leave of the two folders alone, and keeps owners and modes. */
  move(from: string, to: string): Promise<void> {
    const source = this.stat(from, { last: false }).path;
    const target = this.resolve(to, { last: false });
    if (isWithin(source, target)) throw new DiskError("EINVAL", to);
    this.requireRemovable(source);
    if (this.#tree.entry(target)) this.requireRemovable(target);
    else this.requireVacant(target);
    return this.actAs("root", () => {
      if (this.#tree.entry(target) && !ACCOUNT_FILES.has(target)) this.remove(target);
      for (const { path, kind, ...ownership } of this.walk(source)) {
        const moved = target + path.slice(source.length);
        if (kind === "folder") this.makeFolder(moved);
        else if (kind === "link") this.makeLink(this.linkOf(path), moved);
        else this.write(moved, this.read(path));
        this.setOwnership(moved, ownership, { last: false });
      }
      this.removeTree(source);
    });
  }

  linkOf(given: string): string {
    const link = lookUp(this.world, "files", this.stat(given, { last: false }).path)?.link;
    if (link === undefined) throw new DiskError("EINVAL", given);
    return link;
  }

  setOwnership(given: string, change: Partial<Omit<Entry, "kind">>, options?: { last: boolean }): void {
    const { path, kind, ...before } = this.stat(given, options);
    const { mode = before.mode, owner = before.owner, group = before.group } = change;
    const mayRegroup = group === before.group || groupsOf(this.world, this.user).includes(group);
    if (!this.isRoot && (before.owner !== this.user || owner !== this.user || !mayRegroup))
      throw new DiskError("EPERM", given);
    if (mode === before.mode && owner === before.owner && group === before.group) return;
    if (ACCOUNT_FILES.has(path)) failUnmodelled(this.world, `a change of the mode or owner of ${path}`);
    const collection = kind === "folder" ? "folders" : "files";
    this.spend(path, this.peek(path).length);
    const stated = {
      ...(mode !== before.mode && { mode: (mode & 0o7777).toString(8).padStart(3, "0") }),
      ...((owner !== before.owner || group !== before.group) && { owner, group }),
    };
    this.world.write(collection, path, { ...this.world.peek(collection, path), ...stated });
  }

  /** Root's change to a system path fails here for want of the path, where a real machine may have it. */
  noteMissing(path: string): void {
    if (this.isRoot && SYSTEM_PATH.test(path) && !this.find(path, { last: false }))
      noteUnmodelled(this.world, `a change to ${path}`);
  }

  private require(path: string, action: keyof typeof BITS): void {
    if (!this.permits(path, action)) throw new DiskError("EACCES", path);
  }

  private requireVacant(path: string): void {
    if (this.#tree.entry(path)) throw new DiskError("EEXIST", path);
    if (!this.#tree.entry(posix.dirname(path))) {
      this.noteMissing(path);
      throw new DiskError("ENOENT", path);
    }
    if (!this.permits(posix.dirname(path), "write")) throw new DiskError("EACCES", path);
  }

  private requireRemovable(path: string): void {
    const parent = this.stat(posix.dirname(path));
    const guarded = (parent.mode & STICKY) !== 0 && ![parent.owner, this.#tree.entry(path)?.owner].includes(this.user);
    if (path === "/" || (guarded && !this.isRoot)) throw new DiskError("EPERM", path);
    if (!this.permits(parent.path, "write")) throw new DiskError("EACCES", path);
  }

  private spend(path: string, bytes = 0): void {
    this.#spent.bytes += bytes;
    if (++this.#spent.writes <= LIMITS.writes && this.#spent.bytes <= LIMITS.bytes) return;
    noteUnmodelled(this.world, "writes past a call's limit");
    throw new DiskError("ENOSPC", path);
  }

  /** A tracked file is git's only copy of itself until it first changes. */
  private keepOriginal(path: string): void {
    if (lookUp(this.world, "files", path)?.tracked)
      this.world.write("originals", path, { content: this.peek(path).toString() });
  }
}
