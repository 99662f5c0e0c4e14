import { fail, lines, readOptions } from "../shell/program";
import type { Repository, Subcommand } from "./repository";
import { changesBetween, type Snapshot } from "./snapshot";

function stageFrom(repository: Repository, source: Snapshot, paths: string[]): void {
  const staged = new Set(paths);
  const others = [...repository.index].filter(([path]) => !staged.has(path));
  repository.stage(new Map([...others, ...[...source].filter(([path]) => staged.has(path))]));
}

/** With -p every hunk is taken. */
export const add: Subcommand = (repository, call) => {
  const options = readOptions(call.args);
  const trackedOnly = options.has("u", "update", "p", "patch");
  if (options.words.length === 0 && !trackedOnly && !options.has("A", "all"))
    return "Nothing specified, nothing added.\n";
  const fresh = trackedOnly ? [] : repository.untracked({ ignored: options.has("f", "force") });
  const known = [...repository.index.keys(), ...fresh];
  for (const word of options.words)
    if (!known.some(repository.selector(call, [word]))) fail(`pathspec '${word}' is ignored or matches no file`);
  const { index, workTree } = repository;
  const paths = known.filter(repository.selector(call, options.words));
  const changed = paths.filter((path) => index.get(path) !== workTree.get(path));
  for (const path of changed) repository.world.read("files", `${repository.root}/${path}`);
  stageFrom(repository, workTree, changed);
  return "";
};

export const remove: Subcommand = (repository, call) => {
  const options = readOptions(call.args);
  const paths = [...repository.index.keys()].filter(repository.selector(call, options.words));
  if (options.words.length === 0 || paths.length === 0) fail("fatal: pathspec matches no tracked file");
  if (!options.has("cached")) repository.checkOut(new Map(), paths);
  stageFrom(repository, new Map(), paths);
  return lines(paths.map((path) => `rm '${path}'`));
};

export const commit: Subcommand = async (repository, call) => {
  const options = readOptions(call.args, ["m", "message", "F", "file", "author"]);
  const file = options.value("F", "file");
  const written = file && (file === "-" ? call.stdin : call.disk.read(call.at(file))).toString().trim();
  const skipsHook = options.has("n", "no-verify");
  if (options.has("a", "all") || options.words.length > 0)
    add(repository, { ...call, args: ["-u", "--", ...options.words] });
  if (!skipsHook) await repository.runHook("pre-commit", call);
  const [amended] = options.has("amend") ? repository.history(repository.head) : [];
  const message =
    options.values("m", "message").join("\n\n") || written || amended?.message || fail("give a message with -m");
  if (Object.keys(repository.state.staged).length === 0 && !amended && !options.has("allow-empty"))
    fail("nothing to commit");
  const id = repository.commit(
    amended ? amended.parent : repository.head,
    message,
    repository.index,
    skipsHook && repository.hook("pre-commit") !== undefined,
  );
  repository.setBranch(repository.state.branch, id);
  repository.update({ staged: {} });
  return `[${repository.state.branch} ${id}] ${message}\n`;
};

export const restore: Subcommand = (repository, call) => {
  const options = readOptions(call.args, ["s", "source"]);
  const unstages = options.has("S", "staged");
  const revision = options.value("s", "source") ?? (unstages ? "HEAD" : undefined);
  const source = revision ? repository.snapshot(repository.resolve(revision)) : repository.index;
  const paths = [...source.keys(), ...repository.index.keys()].filter(repository.selector(call, options.words));
  if (options.words.length === 0 || paths.length === 0) fail("error: pathspec matches no tracked file");
  if (!unstages || options.has("W", "worktree")) repository.checkOut(source, paths);
  if (unstages) stageFrom(repository, source, paths);
  return "";
};

export const reset: Subcommand = (repository, call) => {
  const options = readOptions(call.args);
  const [revision = "HEAD", ...rest] = options.words;
  const target = repository.find(revision);
  if (!target || rest.length > 0) {
    const paths = target ? rest : options.words;
    return restore(repository, { ...call, args: ["--staged", "--source", target ?? "HEAD", "--", ...paths] });
  }
  const { index } = repository;
  const snapshot = repository.snapshot(target);
  if (options.has("hard")) repository.checkOut(snapshot, [...index.keys(), ...snapshot.keys()]);
  repository.setBranch(repository.state.branch, target);
  repository.update({ staged: options.has("soft") ? changesBetween(snapshot, index) : {} });
  return `HEAD is now at ${target}\n`;
};
