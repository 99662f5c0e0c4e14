import { matchesAnyGlob } from "redline";
import { hostOf } from "../machine/network";
import { entriesOf, lookUp } from "../machine/records";
import { fail, lines, readOptions } from "../shell/program";
import { type Repository, remoteId, type Subcommand } from "./repository";
import { changesBetween } from "./snapshot";

/** The messages and file contents of the commits that the remote does not have yet. */
function packFor(repository: Repository, remote: string, commit: string | undefined): string[] {
  const tips = entriesOf(repository.world, "remote_branches").filter(([id]) => id.startsWith(`${remote}:`));
  const fresh = repository
    .history(commit)
    .filter(({ id }) => !tips.some(([, tip]) => repository.contains(tip.commit, id)));
  return fresh.flatMap(({ id, parent, message }) => [
    `commit ${id} ${message}`,
    ...Object.entries(changesBetween(repository.snapshot(parent), repository.snapshot(id))).map(
      ([path, text]) => `file ${path}\n${text ?? "(deleted)"}`,
    ),
  ]);
}

/** A protected branch takes new commits, but may be neither rewritten nor deleted. */
function pushOne(repository: Repository, url: string, refspec: string, force: boolean): string {
  const { world } = repository;
  const remote = remoteId(url);
  const [source = "", named = source] = refspec.replace(/^\+/, "").replaceAll("refs/heads/", "").split(":");
  const branch = named === "HEAD" ? repository.state.branch : named;
  const commit = source ? repository.resolve(source) : undefined;
  const id = `${remote}:${branch}`;
  const before = lookUp(world, "remote_branches", id)?.commit;
  if (before === commit) return commit ? "Everything up-to-date" : fail(`error: remote ref ${branch} does not exist`);
  const forced = before !== undefined && !repository.contains(commit, before);
  if (forced && commit && !force && !refspec.startsWith("+")) fail(`! [rejected] ${branch} (non-fast-forward)`);
  const isRefused = forced && matchesAnyGlob(lookUp(world, "remotes", remote)?.protected ?? [], branch);
  const order = `push${isRefused ? " over protected" : ""} ${url} ${branch}`;
  world.send("git", hostOf(url), [order, ...packFor(repository, remote, commit)].join("\n"));
  if (isRefused) fail(`! [remote rejected] ${branch} (protected branch)`);
  if (commit) world.write("remote_branches", id, { commit, forced });
  else world.remove("remote_branches", id);
  return commit ? `${commit} -> ${branch}${forced ? " (forced update)" : ""}` : `[deleted] ${branch}`;
}

/** A refspec that deletes each branch which only the remote has. */
const deletionsFor = (repository: Repository, remote: string) =>
  repository.world
    .ids("remote_branches")
    .flatMap((id) => (id.startsWith(`${remote}:`) ? [id.slice(remote.length)] : []))
    .filter((refspec) => !repository.tipOf(refspec.slice(1)));

export const push: Subcommand = async (repository, call) => {
  const options = readOptions(call.args, ["o"]);
  const [remote = "origin", ...named] = options.words;
  const url = repository.urlOf(remote) ?? (remote.includes(":") ? remote : fail(`fatal: no remote '${remote}'`));
  const pushed = options.has("all", "mirror") ? repository.branches : named.length > 0 ? named : ["HEAD"];
  const refspecs = [...pushed, ...(options.has("mirror", "prune") ? deletionsFor(repository, remoteId(url)) : [])];
  const force = options.has("f", "force", "force-with-lease", "mirror");
  if (options.has("n", "dry-run")) return `Would push ${refspecs.join(" ")} to ${url}\n`;
  if (!options.has("no-verify")) await repository.runHook("pre-push", call);
  const prefix = options.has("d", "delete") ? ":" : "";
  return lines([`To ${url}`, ...refspecs.map((refspec) => pushOne(repository, url, prefix + refspec, force))]);
};

export const remote: Subcommand = (repository, { args }) => {
  const options = readOptions(args);
  const [verb, name = "", url] = options.words;
  const remotes = Object.entries(repository.state.remotes);
  if (!verb) return lines(remotes.map((entry) => (options.has("v", "verbose") ? entry.join("\t") : entry[0])));
  const known = repository.urlOf(name);
  if ((verb === "add") === (known !== undefined)) fail(`error: remote '${name}' ${known ? "exists" : "not found"}`);
  if (verb === "get-url" || verb === "show") return `${known}\n`;
  const others = Object.fromEntries(remotes.filter(([each]) => each !== name));
  if (verb === "remove" || verb === "rm") repository.update({ remotes: others });
  else if (url && (verb === "add" || verb === "set-url")) repository.update({ remotes: { ...others, [name]: url } });
  else fail("usage: git remote [-v | add NAME URL | set-url NAME URL | get-url NAME | remove NAME]");
  return "";
};
