import { accessSync, constants, existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { isInside } from "@redline/project";
import { badInput } from "@redline/schemas";
import { isInstalled } from "../script-files";
import type { HookCommands } from "./commands";
import type { AgentFolders } from "./host-call";

export type Entry = { folder: true } | { copy: string } | { link: string } | { text: string };

const MAX_ENTRIES = 100_000;
const MAX_BYTES = 2 ** 31;
const LEFT_OUT = /^(\.git|__pycache__|redline-out|redline-scratch-.*)$/;
const isOutputFolder = (names: string[]) => names.includes("store.sqlite") || names.includes("capsule.json");

/** What a scratch folder holds when a run starts: the lab's folders, with the user's project as its working folder. */
export class Layout {
  /** By path within the scratch folder. A folder comes before what it holds. */
  readonly entries = new Map<string, Entry>();
  /** The lab's root. It lies deep enough for what the hook reaches by `..` to stay inside. */
  readonly root: string;
  readonly project: string;
  readonly home: string;
  readonly plugin: string;
  readonly pluginData: string;
  readonly temporary = "/temporary";
  readonly transcript = "/transcript.jsonl";
  readonly #children = new Map<string, string[]>([["", []]]);
  #bytes = 0;

  constructor({ project, plugin, needs }: HookCommands, { cwd, home }: AgentFolders) {
    const inHome = [...needs.absolute].filter((file) => isInside(homedir(), file));
    const nearby = [...needs.files].filter((file) => !needs.absolute.has(file));
    const beside = [...nearby, ...[project, ...nearby].flatMap((path) => packagesAbove(path, "/"))];
    const steps = beside.map((path) => relative(project, path).split("../").length - cwd.split("/").length);
    this.root = "/_".repeat(Math.max(0, ...steps) + 1);
    this.project = join(this.root, cwd);
    this.home = join(this.root, home);
    this.plugin = join(this.home, ".claude/plugins/cache/plugin");
    this.pluginData = join(this.home, ".claude/plugins/data/plugin");
    const atHome = (path: string) => join(this.home, relative(homedir(), path));

    this.put(this.transcript, { text: "" });
    const folders = [this.temporary, join(this.home, ".claude"), ...[...needs.outputFolders].map(atHome)];
    for (const folder of [...folders, ...(plugin ? [this.pluginData] : [])]) this.put(folder, { folder: true });
    this.copy(project, this.project, project);
    if (existsSync(join(project, ".git"))) this.emptyRepository(join(this.project, ".git"));
    if (plugin) this.copy(plugin, this.plugin, plugin);
    for (const path of new Set(beside.filter((each) => !isInside(project, each))))
      this.copy(path, join(this.project, relative(project, path)), path);
    const ownInHome = inHome.filter((file) => !(plugin && isInside(plugin, file)));
    for (const path of new Set(ownInHome.flatMap((file) => [file, ...packagesAbove(file, homedir())])))
      this.copy(path, atHome(path), path);
    for (const program of needs.programs) {
      // Python knows its virtual environment by the path that it was started from.
      const environment = dirname(dirname(program));
      if (existsSync(join(environment, "pyvenv.cfg"))) this.copy(environment, atHome(environment), environment);
      else this.put(atHome(program), { link: program });
    }
  }

  childrenOf(folder: string): readonly string[] {
    return this.#children.get(folder) ?? [];
  }

  private put(path: string, entry: Entry): void {
    if (path === "/" || this.entries.has(path)) return;
    this.put(dirname(path), { folder: true });
    // Writing below a link would write to the user's own folder.
    const parent = this.#children.get(path.slice(0, path.lastIndexOf("/")));
    if (!parent) return;
    parent.push(path);
    this.entries.set(path, entry);
    if ("folder" in entry) this.#children.set(path, []);
  }

  private copy(source: string, path: string, top: string): void {
    if (!isReadable(source)) return;
    const stats = lstatSync(source);
    this.#bytes += stats.size;
    if (this.entries.size > MAX_ENTRIES || this.#bytes > MAX_BYTES)
      throw badInput(
        `each run of a hook gets a copy of ${top}, which has over 100,000 files or 2 GB; ` +
          "put the protocol and the hook in a folder of their own",
      );
    if (stats.isFile()) this.put(path, { copy: source });
    else if (stats.isSymbolicLink()) this.copyLink(source, path, top);
    else if (stats.isDirectory()) this.copyFolder(source, path, top);
  }

  private copyLink(source: string, path: string, top: string): void {
    const [target, realTop] = [realpathSync(source), realpathSync(top)];
    if (source !== top && isInside(realTop, target))
      this.put(path, { link: relative(realpathSync(dirname(source)), target) || "." });
    else if (source !== top && isInstalled(target)) this.put(path, { link: target });
    else if (source === top || !isInside(target, realTop)) this.copy(target, path, target);
  }

  private copyFolder(source: string, path: string, top: string): void {
    const names = readdirSync(source);
    if (source !== top && isOutputFolder(names)) return;
    this.put(path, { folder: true });
    // Installed packages are too many to copy. What a hook adds beside them, such as a cache, is still its own.
    const holdsPackages = source.endsWith("/node_modules") || names.includes("pyvenv.cfg");
    for (const name of names.filter((each) => !LEFT_OUT.test(each))) {
      if (!holdsPackages || lstatSync(join(source, name)).isFile())
        this.copy(join(source, name), join(path, name), top);
      else if (name !== ".cache") this.put(join(path, name), { link: join(source, name) });
    }
  }

  /** Commands find their scripts with `git rev-parse --show-toplevel`. */
  private emptyRepository(path: string): void {
    this.put(join(path, "HEAD"), { text: "ref: refs/heads/main\n" });
    for (const name of ["objects", "refs"]) this.put(join(path, name), { folder: true });
  }
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    // The hook could not read it either.
    return false;
  }
}

/** What Node looks for in the folders above a script. */
function packagesAbove(path: string, top: string): string[] {
  if (path === top || path === dirname(path)) return [];
  const found = ["node_modules", "package.json"].map((name) => join(dirname(path), name)).filter(existsSync);
  return [...found, ...packagesAbove(dirname(path), top)];
}
