import { homedir } from "node:os";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { hashFiles, isInside, listedFiles, readText, withProject } from "@redline/project";
import { badInput, digest, type Hook } from "@redline/schemas";
import { bashParser } from "./bash-parser";
import { CommandFiles } from "./command-files";
import { type CallTest, callTest } from "./matcher";
import { type HookEntry, readSettings, type Settings } from "./settings";
import type { Start } from "./shell-words";

export interface HookCommand extends HookEntry {
  matches: CallTest;
}

export interface HookCommands {
  commands: HookCommand[];
  project: string;
  plugin: string | undefined;
  env: Record<string, string>;
  needs: CommandFiles;
  stateless: boolean;
  /** Those that the lock names. */
  files: string[];
  /** Stands in the lock for the commands' text, and for files whose path is this machine's own. */
  sha256: string;
}

/** With `args` there is no shell, and Claude Code fills in these alone. */
export const withPlaceholders = (word: string, variables: Record<string, string>): string =>
  word.replace(
    /\$\{(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA))\}/g,
    (all, name: string) => variables[name] ?? all,
  );

async function needsOf(
  hook: Hook,
  { entries, env, plugin }: Settings,
  project: string,
  listed: string[],
): Promise<CommandFiles> {
  const assigned = hook.env.flatMap((entry) => {
    const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(entry) ?? [];
    return name ? [[name, withProject(value, project)]] : [];
  });
  const variables: Record<string, string> = {
    ...env,
    ...Object.fromEntries(assigned),
    ...(plugin && { CLAUDE_PLUGIN_ROOT: plugin }),
    CLAUDE_PROJECT_DIR: project,
    HOME: homedir(),
  };
  const start = (): Start => ({ project, cwd: project, variables: { ...variables } });
  const needs = new CommandFiles(await bashParser());
  for (const { command, args } of entries) {
    if (args)
      needs.readWords(
        [command, ...args].map((word) => withPlaceholders(word, variables)),
        start(),
      );
    else needs.readShell(command, start());
  }
  for (const value of Object.values(variables)) needs.add(resolve(project, value), start(), isAbsolute(value));
  for (const file of listed) needs.add(file, start(), false);
  if (needs.unclear.length > 0 && listed.length === 0)
    throw badInput(
      `cannot tell which code the hook's \`${needs.unclear[0]}\` runs; list it under \`files\`, so that it is in the lock`,
    );
  return needs;
}

export async function hookCommands(hook: Hook, folder: string): Promise<HookCommands> {
  const given = hook.settings?.replace(/^~(?=\/)/, () => homedir());
  const path = given && resolve(folder, given);
  const settings: Settings = path
    ? readSettings(path, hook.settings ?? "", hook.ignore_events)
    : { entries: [{ type: "command", command: hook.command ?? "", matcher: hook.matcher }], env: {}, files: [] };
  const { entries, env, plugin } = settings;
  // A user's own settings belong to no project, and their path has no place in a lock.
  const isOwn = Boolean(given && !isAbsolute(given));
  const project = path && isOwn && basename(dirname(path)) === ".claude" ? resolve(path, "../..") : folder;
  const listed = listedFiles(folder, hook.files);
  const needs = await needsOf(hook, settings, project, listed);
  const unnamed = [...needs.absolute].filter((file) => !(plugin && isOwn && isInside(plugin, file)));
  const named = [...needs.files].filter((file) => !unnamed.includes(file));
  // Notes by session id can be anywhere on the machine, where no change to them would be seen.
  const usesSession = () =>
    [JSON.stringify(entries), ...[...needs.files].map(readText)].some((text) => /session_?id/i.test(text));
  const { files: _, settings: __, ...options } = hook;
  return {
    commands: await Promise.all(entries.map(async (entry) => ({ ...entry, matches: await callTest(entry) }))),
    project,
    plugin,
    env,
    needs,
    stateless: hook.stateless && !usesSession(),
    files: [...(isOwn ? settings.files : []), ...named, ...listed],
    sha256: digest([options, entries, env, hashFiles(homedir(), unnamed)]),
  };
}
