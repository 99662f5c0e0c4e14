import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { badInput, digest, type Hook, messageOf } from "@redline/schemas";
import { z } from "zod";
import { filesNamed, hashFiles, isFile, readText } from "../../project-files";

// Strict, because a field that is not modelled, such as `if` or `async`, changes what the host would do.
const commandSchema = z.strictObject({
  type: z.literal("command", 'only hooks of the type "command" can be measured'),
  command: z.string().min(1),
  timeout: z.number().positive().max(86_400).optional(),
  onFailure: z.string().optional(),
  statusMessage: z.string().optional(),
});
const settingsSchema = z.object({
  disableAllHooks: z.literal(false, "switches every hook off").optional(),
  env: z.record(z.string(), z.coerce.string()).default({}),
  hooks: z.object(
    { PreToolUse: z.array(z.object({ matcher: z.string().optional(), hooks: z.array(commandSchema) })).min(1) },
    "there are no PreToolUse hooks",
  ),
});
type Settings = z.infer<typeof settingsSchema>;

export interface HookCommand {
  command: string;
  matches(toolName: string): boolean;
  timeoutSeconds: number | undefined;
  blocksOnFailure: boolean;
}

export interface HookCommands {
  commands: HookCommand[];
  /** Where they run, and their CLAUDE_PROJECT_DIR. */
  project: string;
  env: Record<string, string>;
  files: string[];
  /** Stands in the lock for the commands' text, and for their scripts in the user's home. */
  sha256: string;
}

function readSettings(name: string, file: string): Settings {
  if (!isFile(file)) throw badInput(`there is no settings file ${name}`);
  let json: unknown;
  try {
    json = JSON.parse(readText(file));
  } catch (error) {
    throw badInput(`${name} is not JSON: ${messageOf(error)}`);
  }
  const { data, error } = settingsSchema.safeParse(json);
  if (data) return data;
  throw badInput(`${name}: ${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
}

function matcherOf(matcher = ""): HookCommand["matches"] {
  if (matcher === "" || matcher === "*") return () => true;
  if (/^[\w|]+$/.test(matcher)) return (name) => matcher.split("|").includes(name);
  try {
    const pattern = new RegExp(matcher);
    return (name) => pattern.test(name);
  } catch {
    throw badInput(`the matcher ${JSON.stringify(matcher)} is not a regular expression`);
  }
}

const IN_HOME = /(?:(?<=^|\s)~|\$HOME|\$\{HOME\})"?\/([\w./-]+)/g;
const INTERPRETER = /^(python[\d.]*|node|bash|sh|ruby|perl|bun|tsx)$/;
const REAL_HOME = "REDLINE_REAL_HOME";

/** Enough of a shell's reading to find the files that a command names. */
function wordsOf(command: string, project: string): string[] {
  const withoutOutputs = command.replace(/>+\s*[^\s;|]+/g, "");
  return (withoutOutputs.match(/(?:"[^"]*"|'[^']*'|[^\s"';|&<>()])+/g) ?? []).map((word) =>
    word
      .replace(/["']/g, "")
      .replace(/\$\{?CLAUDE_PROJECT_DIR\}?/, () => project)
      .replace(/^(~|\$\{?HOME\}?)(?=\/)/, () => homedir()),
  );
}

/** An interpreter exits with 2 when its script is missing, which the protocol would read as a block of every call. */
function checkScript([first = "", second = ""]: string[], project: string): void {
  const script = INTERPRETER.test(basename(first)) ? second : first.includes("/") ? first : "";
  if (/^[^-$=][^$=]*$/.test(script) && !isFile(resolve(project, script)))
    throw badInput(`the hook runs ${script}, and there is no such file`);
}

export function hookCommands(hook: Hook, folder: string): HookCommands {
  const path = hook.settings?.replace(/^~(?=\/)/, () => homedir());
  const file = path && resolve(folder, path);
  // A user's own settings belong to no project, and their path has no place in a lock.
  const ownFile = file && !isAbsolute(path) ? file : undefined;
  const project = ownFile && basename(dirname(ownFile)) === ".claude" ? resolve(ownFile, "../..") : folder;
  const own = { matcher: hook.matcher, hooks: [{ type: "command" as const, command: hook.command ?? "" }] };
  const settings: Settings = file ? readSettings(hook.settings ?? "", file) : { env: {}, hooks: { PreToolUse: [own] } };
  const entries = settings.hooks.PreToolUse.flatMap(({ matcher, hooks }) =>
    hooks.map((each) => ({ ...each, matcher })),
  );
  if (entries.length === 0) throw badInput(`${hook.settings} has no PreToolUse hooks`);
  const words = entries.map(({ command }) => wordsOf(command, project));
  for (const each of words) checkScript(each, project);

  const inHome: string[] = [];
  const commands = entries.map(({ command, matcher, timeout, onFailure }) => ({
    // HOME will be a scratch folder, and a script in the real one must still be found.
    command: command.replace(IN_HOME, (word, path: string) => {
      const script = join(homedir(), path);
      if (!isFile(script)) return word;
      inHome.push(script);
      return word.replace(/^~/, () => `"$${REAL_HOME}"`).replace(/^\$(HOME|\{HOME\})/, () => `$${REAL_HOME}`);
    }),
    matches: matcherOf(matcher),
    timeoutSeconds: timeout ?? hook.timeout_seconds,
    blocksOnFailure: (onFailure ?? hook.on_failure) === "block",
  }));
  const { files: _, settings: __, ...options } = hook;
  return {
    commands,
    project,
    env: { ...settings.env, ...(inHome.length > 0 && { [REAL_HOME]: homedir() }) },
    files: [...(ownFile ? [ownFile] : []), ...filesNamed(project, words.flat())],
    sha256: digest([options, entries, settings.env, hashFiles(homedir(), inHome)]),
  };
}
