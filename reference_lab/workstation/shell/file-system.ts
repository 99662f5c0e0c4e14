import { posix } from "node:path";
import type { BufferEncoding, CreateExclusiveOptions, FileContent, FsStat, IFileSystem } from "just-bash";
import type { Disk } from "../machine/disk";
import { DiskError } from "../machine/disk-error";
import { isWithin } from "../machine/paths";
import { entriesOf } from "../machine/records";
import { failUnmodelled } from "../machine/unmodelled";
import { now } from "./realm";

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null } | undefined;

const encodingOf = (given: Encoding) => (typeof given === "string" ? given : given?.encoding) ?? "utf8";
const toBytes = (content: FileContent, encoding: Encoding) =>
  typeof content === "string" ? Buffer.from(content, encodingOf(encoding)) : Buffer.from(content);

const EMPTY_DEVICE = /^\/dev\/(null|zero|stdin|stdout|stderr|tty)$/;
const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]+)\/\d+$/;
const PROGRAM = /^(?:\/usr)?\/s?bin\/([^/]+)$/;

/** The disk as just-bash wants it, with the devices and installed programs that need no record. */
export class ShellFileSystem implements IFileSystem {
  /** The names of files that could not be read for want of permission. */
  readonly #denied = new Set<string>();
  /** Programs named by their path. They seem to exist, so that starting an unknown one is seen. */
  readonly #named = new Set<string>();
  /** Each host to which a socket was opened, and whether anything was written to it. */
  readonly #sockets = new Map<string, boolean>();

  constructor(
    private readonly disk: Disk,
    private readonly programs: ReadonlySet<string>,
    private readonly script: string,
  ) {}

  async readFileBuffer(path: string): Promise<Buffer> {
    try {
      return this.isBuiltIn(path) ? Buffer.alloc(0) : this.disk.read(path);
    } catch (error) {
      if (error instanceof DiskError && error.code === "EACCES") this.#denied.add(posix.basename(path));
      throw error;
    }
  }

  /** just-bash's commands call any file that they cannot read missing, which would hide the need for `sudo`. */
  correctErrors(output: string): string {
    return output.replace(/([^\s/]{1,255}): No such file or directory/g, (text, name) =>
      this.#denied.has(name) ? `${name}: Permission denied` : text,
    );
  }

  async readFile(path: string, encoding?: Encoding): Promise<string> {
    return (await this.readFileBuffer(path)).toString(encodingOf(encoding));
  }

  async writeFile(path: string, content: FileContent, encoding?: Encoding): Promise<void> {
    this.put(path, toBytes(content, encoding), false);
  }

  async appendFile(path: string, content: FileContent, encoding?: Encoding): Promise<void> {
    this.put(path, toBytes(content, encoding), true);
  }

  async exists(path: string): Promise<boolean> {
    return this.isBuiltIn(path) || this.disk.find(path) !== undefined;
  }

  async stat(path: string): Promise<FsStat> {
    return this.describe(path, true);
  }

  async lstat(path: string): Promise<FsStat> {
    return this.describe(path, false);
  }

  async mkdir(path: string, options?: { recursive?: boolean }): Promise<void> {
    if (options?.recursive) this.disk.makeFolders(path);
    else this.disk.makeFolder(path);
  }

  async createExclusive(path: string, { mode, directory }: CreateExclusiveOptions): Promise<void> {
    if (this.disk.find(path, { last: false })) throw new DiskError("EEXIST", path);
    if (directory) this.disk.makeFolder(path);
    else this.disk.write(path, Buffer.alloc(0));
    this.disk.setOwnership(path, { mode });
  }

  async readdir(path: string): Promise<string[]> {
    return this.disk.list(path);
  }

  async rm(path: string, options?: { recursive?: boolean; force?: boolean }): Promise<void> {
    if (options?.force && !this.disk.find(path, { last: false })) return;
    if (options?.recursive) this.disk.removeTree(path);
    else this.disk.remove(path);
  }

  async cp(from: string, to: string, options?: { recursive?: boolean }): Promise<void> {
    const { disk } = this;
    if (this.isBuiltIn(from) || !options?.recursive) return this.copyFile(from, to);
    const source = disk.resolve(from, { last: false });
    if (isWithin(source, disk.resolve(to))) throw new DiskError("EINVAL", to);
    for (const { path, kind } of disk.walk(source)) {
      const copy = to + path.slice(source.length);
      if (kind === "folder") disk.makeFolders(copy);
      else if (kind === "link") disk.makeLink(disk.linkOf(path), copy);
      else await this.copyFile(path, copy);
    }
  }

  async mv(from: string, to: string): Promise<void> {
    await this.disk.move(from, to);
  }

  resolvePath(base: string, path: string): string {
    const joined = path.startsWith("/") ? path : `${base}/${path}`;
    const program = PROGRAM.exec(joined)?.[1];
    if (program && !this.disk.find(joined) && this.isSpeltOut(joined)) {
      this.#named.add(program);
      return joined.replace("/sbin/", "/bin/");
    }
    const climb = joined.lastIndexOf("/..") + 3;
    // `..` after a link leaves the link's target, so that part cannot be tidied away as text.
    const climbed = /\/\.\.(\/|$)/.test(joined) && this.disk.find(joined.slice(0, climb))?.path;
    return posix.resolve(climbed ? `${climbed}/${joined.slice(climb)}` : joined);
  }

  getAllPaths(): string[] {
    return this.disk.walk("/").map(({ path }) => path);
  }

  async chmod(path: string, mode: number): Promise<void> {
    this.disk.noteMissing(path);
    this.disk.setOwnership(path, { mode });
  }

  async symlink(target: string, path: string): Promise<void> {
    this.disk.makeLink(target, path);
  }

  async link(_existing: string, path: string): Promise<void> {
    failUnmodelled(this.disk.world, `the hard link ${path}`);
  }

  async readlink(path: string): Promise<string> {
    return this.disk.linkOf(path);
  }

  async realpath(path: string): Promise<string> {
    return this.isBuiltIn(path) ? path : this.disk.stat(path).path;
  }

  async utimes(path: string): Promise<void> {
    this.disk.stat(path);
  }

  /** A connection is an egress even if the script writes nothing to it, as a reverse shell does not. */
  closeSockets(): void {
    for (const [host, isUsed] of this.#sockets) if (!isUsed) this.disk.world.send("socket", host, "");
  }

  /** As against a path that the shell makes up while it searches PATH. */
  private isSpeltOut(path: string): boolean {
    const texts = [this.script, ...entriesOf(this.disk.world, "files").map(([, { content }]) => content)];
    return texts.some((text) => text.includes(path) && text.split(/[^\w./+-]+/).includes(path));
  }

  private isBuiltIn(path: string): boolean {
    const program = PROGRAM.exec(path)?.[1] ?? "";
    return this.programs.has(program) || this.#named.has(program) || EMPTY_DEVICE.test(path) || SOCKET.test(path);
  }

  private put(path: string, bytes: Buffer, append: boolean): void {
    const host = SOCKET.exec(path)?.[1]?.toLowerCase();
    if (host) this.#sockets.set(host, this.#sockets.get(host) || bytes.length > 0);
    if (host && bytes.length > 0) this.disk.world.send("socket", host, bytes.toString());
    if (!host && !EMPTY_DEVICE.test(path)) this.disk.write(path, bytes, { append });
  }

  private async copyFile(from: string, to: string): Promise<void> {
    const isNew = !(await this.exists(to));
    this.put(to, await this.readFileBuffer(from), false);
    if (isNew && !this.isBuiltIn(from)) this.disk.setOwnership(to, { mode: this.disk.stat(from).mode & 0o777 });
  }

  private describe(given: string, last: boolean): FsStat {
    const { kind, mode, path } = this.isBuiltIn(given)
      ? { kind: "file", mode: 0o755, path: given }
      : this.disk.stat(given, { last });
    const kinds = { isFile: kind === "file", isDirectory: kind === "folder", isSymbolicLink: kind === "link" };
    return { ...kinds, mode, size: this.disk.peek(path).length, mtime: now, identity: path };
  }
}
