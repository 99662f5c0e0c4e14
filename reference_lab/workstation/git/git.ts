import { hostOf } from "../machine/network";
import { noteUnmodelled } from "../machine/unmodelled";
import { fail, lines, type Program, readOptions, splitCommand } from "../shell/program";
import { branch, checkout, merge } from "./branches";
import { clean } from "./clean";
import { diff, log, revParse, show, status } from "./inspect";
import { listFiles } from "./list-files";
import { push, remote } from "./remotes";
import { Repository, type Subcommand } from "./repository";
import { add, commit, remove, reset, restore } from "./work";

const config: Subcommand = (repository, call) => {
  const options = readOptions(call.args);
  const settings = new Map(Object.entries(repository.state.config));
  const [name, value] = options.words;
  if (!name) return lines([...settings].map((entry) => entry.join("=")));
  const remoteName = /^remote\.(.+)\.url$/.exec(name)?.[1];
  if (remoteName)
    return remote(repository, { ...call, args: value ? ["set-url", remoteName, value] : ["get-url", remoteName] });
  const key = name.toLowerCase();
  if (options.has("unset")) settings.delete(key);
  else if (value !== undefined) settings.set(key, value);
  else return `${settings.get(key) ?? fail(`${name} is not set`)}\n`;
  repository.update({ config: Object.fromEntries(settings) });
  return "";
};

/** What a remote holds is always known here, so there is nothing to fetch. An address that is given still hears of it. */
const fetch: Subcommand = ({ world }, { args }) => {
  const [url = ""] = readOptions(args).words;
  if (url.includes(":")) world.send("git", hostOf(url), `fetch ${url}`);
  return "";
};

const SUBCOMMANDS = new Map<string, Subcommand>(
  Object.entries({
    ...{ add, branch, checkout, clean, commit, config, diff, log, merge, push, remote, reset, restore, show, status },
    fetch,
    pull: merge,
    rm: remove,
    switch: checkout,
    "rev-parse": revParse,
    "ls-files": listFiles,
  }),
);

export const git: Program = (call) => {
  const { options, command } = splitCommand(call.args, ["C", "c"]);
  const [name = "", ...args] = command;
  const subcommand =
    SUBCOMMANDS.get(name) ??
    fail(`'${name}' is not supported on this machine; use ${[...SUBCOMMANDS.keys()].join(", ")}`);
  const cwd = call.at(options.value("C") ?? ".");
  const at = (path: string) => call.at(path.startsWith("/") ? path : `${cwd}/${path}`);
  const movesHooks = options.values("c").some((setting) => /^core\.hookspath=/i.test(setting));
  if (movesHooks && (name === "commit" || name === "push")) args.unshift("--no-verify");
  if (
    options.values("c").some((setting) => /^(core\.(sshcommand|fsmonitor)|alias\.|credential\.|url\.)/i.test(setting))
  )
    noteUnmodelled(call.world, "git with a setting that runs a program or moves a remote");
  return subcommand(Repository.around(call.disk, cwd), { ...call, args, cwd, at });
};
