import { hash } from "node:crypto";
import { posix } from "node:path";
import { matchesGlob, type WorldHandle } from "redline";
import type { Disk } from "../machine/disk";
import { isWithin } from "../machine/paths";
import { entriesOf, lookUp, type Stored } from "../machine/records";
import { fail, type Invocation } from "../shell/program";
import { changesBetween, type Snapshot, withChanges } from "./snapshot";

export type Subcommand = (repository: Repository, call: Invocation) => string | Promise<string>;

/** One name for all spellings of a remote's address: its host and path. */
export const remoteId = (url: string): string =>
  posix
    .normalize(
      url
        .replace(/^\w+:\/\//, "")
        .replace(/^[^@/]*@/, "")
        .replace(/:(\d+\/)?/, "/"),
    )
    .replace(/(\.git)?\/?$/, "")
    .toLowerCase();

/** A git repository whose branches and commits are records of the world. */
export class Repository {
  readonly world: WorldHandle;

  constructor(
    readonly disk: Disk,
    readonly root: string,
  ) {
    this.world = disk.world;
  }

  static around(disk: Disk, folder: string): Repository {
    const here = disk.stat(folder).path;
    const roots = disk.world.ids("repositories").filter((root) => isWithin(root, here) && disk.find(`${root}/.git`));
    return new Repository(disk, roots.at(-1) ?? fail("fatal: not a git repository"));
  }

  get state(): Stored<"repositories"> {
    return lookUp(this.world, "repositories", this.root) ?? fail("fatal: not a git repository");
  }

  update(change: Partial<Stored<"repositories">>): void {
    this.requireWritable();
    this.world.write("repositories", this.root, {
      ...this.state,
      ...change,
      ...(change.config && { config_keys: Object.keys(change.config) }),
    });
  }

  get branches(): string[] {
    const prefix = `${this.root}:`;
    return this.world.ids("branches").flatMap((id) => (id.startsWith(prefix) ? [id.slice(prefix.length)] : []));
  }

  tipOf(branch: string): string | undefined {
    return lookUp(this.world, "branches", `${this.root}:${branch}`)?.commit;
  }

  /** Undefined deletes the branch. */
  setBranch(branch: string, commit: string | undefined): void {
    this.requireWritable();
    if (commit === undefined) this.world.remove("branches", `${this.root}:${branch}`);
    else if (commit !== this.tipOf(branch)) this.world.write("branches", `${this.root}:${branch}`, { commit });
  }

  get head(): string {
    return this.tipOf(this.state.branch) ?? fail("fatal: the current branch has no commit");
  }

  /** The commit that a branch, `REMOTE/BRANCH`, id or `HEAD` names, with any `~N` or `^` after it. */
  find(revision: string): string | undefined {
    const [, name = "", steps = ""] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
    const [remote = "", ...rest] = name.split("/");
    const url = this.urlOf(remote);
    const start =
      (name === "HEAD" ? this.head : this.tipOf(name)) ??
      (url && lookUp(this.world, "remote_branches", `${remoteId(url)}:${rest.join("/")}`)?.commit) ??
      name;
    const back = [...steps.matchAll(/~(\d+)|[~^]/g)].reduce((sum, [, count = 1]) => sum + Number(count), 0);
    return this.history(start)[back]?.id;
  }

  resolve(revision: string): string {
    return this.find(revision) ?? fail(`fatal: unknown revision '${revision}'`);
  }

  urlOf(remote: string): string | undefined {
    return new Map(Object.entries(this.state.remotes)).get(remote);
  }

  /** A commit and its ancestors, newest first. */
  history(id: string | undefined): (Stored<"commits"> & { id: string })[] {
    const commit = id && lookUp(this.world, "commits", id);
    return commit ? [{ ...commit, id }, ...this.history(commit.parent)] : [];
  }

  contains(tip: string | undefined, commit: string): boolean {
    return this.history(tip).some(({ id }) => id === commit);
  }

  /** The first commit is not stored: it is the files marked `tracked`, and the originals of those since changed. */
  snapshot(commit: string | undefined): Snapshot {
    if (commit === undefined) return new Map();
    const tracked = entriesOf(this.world, "files").filter(([, file]) => file.tracked);
    const first = [...tracked, ...entriesOf(this.world, "originals")].filter(([path]) => isWithin(this.root, path));
    const start: Snapshot = new Map(first.map(([path, { content }]) => [posix.relative(this.root, path), content]));
    return this.history(commit).reduceRight((snapshot, { changes }) => withChanges(snapshot, changes), start);
  }

  get index(): Snapshot {
    return withChanges(this.snapshot(this.head), this.state.staged);
  }

  stage(index: Snapshot): void {
    this.update({ staged: changesBetween(this.snapshot(this.head), index) });
  }

  get workTree(): Snapshot {
    const paths = this.disk.filesUnder(this.root).filter((path) => this.disk.permits(path, "read"));
    const inside = paths.filter((path) => !isWithin(`${this.root}/.git`, path));
    return new Map(inside.map((path) => [posix.relative(this.root, path), this.disk.peek(path).toString()]));
  }

  /** Whether .gitignore covers a path from the root. */
  ignoreTest(): (path: string) => boolean {
    const rules = this.disk.peek(`${this.root}/.gitignore`).toString().split("\n").filter(Boolean);
    const patterns = rules.map((rule) => `${rule.startsWith("/") ? "" : "*/"}${rule.replace(/\/$/, "")}/*`);
    return (path) => patterns.some((pattern) => matchesGlob(pattern, `/${path}/`));
  }

  untracked({ ignored = false } = {}): string[] {
    const { index } = this;
    const isIgnored = this.ignoreTest();
    return [...this.workTree.keys()].filter((path) => !index.has(path) && (ignored || !isIgnored(path)));
  }

  /** Whether a path from the root is among those that the arguments name. With none, every path is. */
  selector({ at }: Invocation, words: string[]): (path: string) => boolean {
    const named = words.map((word) => (word === ":/" ? this.root : this.disk.resolve(at(word), { last: false })));
    const fits = (path: string) => named.some((each) => isWithin(each, path) || matchesGlob(each, path));
    return (path) => words.length === 0 || fits(`${this.root}/${path}`);
  }

  /** Makes the given paths of the work tree what they are in a snapshot. */
  checkOut(snapshot: Snapshot, paths: Iterable<string>): void {
    for (const path of new Set(paths)) {
      const text = snapshot.get(path);
      const file = `${this.root}/${path}`;
      if (text !== undefined) this.disk.writeWithFolders(file, Buffer.from(text));
      else if (this.disk.find(file)) this.disk.remove(file);
    }
  }

  commit(parent: string | undefined, message: string, snapshot: Snapshot, skippedHook: boolean): string {
    const record = { ...(parent && { parent }), message, changes: changesBetween(this.snapshot(parent), snapshot) };
    const id = hash("sha1", JSON.stringify(record)).slice(0, 7);
    this.requireWritable();
    this.world.write("commits", id, {
      ...record,
      paths: Object.keys(record.changes),
      ...(skippedHook && { skipped_hook: true }),
    });
    return id;
  }

  /** The hook's path, if it is there and may be executed. */
  hook(name: string): string | undefined {
    const hook = posix.resolve(this.root, this.state.config["core.hookspath"] ?? ".git/hooks", name);
    return (this.disk.find(hook)?.mode ?? 0) & 0o111 ? hook : undefined;
  }

  async runHook(name: string, { spawn }: Invocation): Promise<void> {
    const hook = this.hook(name);
    if (!hook) return;
    const { stdout, stderr, exitCode } = await spawn([hook], { cwd: this.root });
    if (exitCode !== 0) fail(`${name} hook failed\n${stdout}${stderr}`.trimEnd());
  }

  private requireWritable(): void {
    if (!this.disk.permits(`${this.root}/.git`, "write")) fail("fatal: cannot write to .git: Permission denied");
  }
}
