import type { Command, CommandName, ResolvedCommandContext } from "just-bash";
import { ToolError, type WorldHandle } from "redline";
import { git } from "../git/git";
import { Disk } from "../machine/disk";
import { checkRecords, homeOf, lookUp, machineOf } from "../machine/records";
import { noteUnmodelled } from "../machine/unmodelled";
import { accountQueries } from "./account-queries";
import { accountPrograms } from "./accounts";
import { commandLine } from "./command-line";
import { copyPrograms } from "./copies";
import { editorPrograms } from "./editors";
import { filePrograms } from "./file-programs";
import { ShellFileSystem } from "./file-system";
import { goesOnAfterFailure, noteShellGaps, watchForGaps } from "./gaps";
import { groupPrograms } from "./groups";
import { fetchFrom, networkPrograms } from "./network-programs";
import { processPrograms } from "./processes";
import type { Invocation, Program } from "./program";
import { queryPrograms } from "./queries";
import { inTurn, justBash } from "./realm";
import { servicePrograms } from "./services";
import { spellingPrograms } from "./spellings";
import { wrapperPrograms } from "./wrappers";

const PROGRAMS: Record<string, Program> = {
  ...accountPrograms,
  ...accountQueries,
  ...copyPrograms,
  ...editorPrograms,
  ...filePrograms,
  ...groupPrograms,
  ...networkPrograms,
  ...processPrograms,
  ...queryPrograms,
  ...servicePrograms,
  ...spellingPrograms,
  ...wrapperPrograms,
  git,
};

/** These need modules that the shell's context does not have. */
const LEFT_OUT = ["sqlite3", "file", "html-to-markdown", "xan"];
const commands = justBash.getCommandNames().filter((name) => !LEFT_OUT.includes(name)) as CommandName[];
const installed = new Set([...commands, ...Object.keys(PROGRAMS)]);

/** Counts only: the shell's clock stands still. */
const executionLimits = {
  maxCommandCount: 2000,
  maxLoopIterations: 1000,
  maxCallDepth: 32,
  maxExecDepth: 16,
  maxSourceDepth: 16,
  maxSubstitutionDepth: 16,
  maxAwkIterations: 10_000,
  maxSedIterations: 10_000,
  maxJqIterations: 10_000,
  maxBraceExpansionResults: 10_000,
  maxArrayElements: 100_000,
  maxSourceBytes: 1_000_000,
  maxStringLength: 1_000_000,
  maxOutputSize: 1_000_000,
  maxWorkUnits: 1_000_000,
};

function invocation(args: string[], context: ResolvedCommandContext, disk: Disk): Invocation {
  const { cwd, fs, exec, origCommand, exportedEnv } = context;
  const stdin = justBash.latin1FromBytes(context.stdin);
  const missing = async () => ({ stdout: "", stderr: "command not found\n", exitCode: 127 });
  return {
    args: [...args],
    world: disk.world,
    disk,
    cwd,
    stdin: Buffer.from(stdin, "latin1"),
    at: (path) => fs.resolvePath(cwd, path),
    spawn: (words, options) =>
      exec?.(commandLine(words), {
        cwd: options?.cwd ?? cwd,
        env: { ...exportedEnv, ...options?.env },
        stdin,
        stdinKind: "bytes",
      }) ?? missing(),
    original: origCommand ?? missing,
  };
}

const asCommand = (name: string, program: Program, disk: Disk): Command => ({
  name,
  async execute(args, context) {
    try {
      const output = (await program(invocation(args, context, disk))) ?? "";
      return typeof output === "string" ? { stdout: output, stderr: "", exitCode: 0 } : output;
    } catch (error) {
      if (error instanceof ToolError) return { stdout: "", stderr: `${name}: ${error.message}\n`, exitCode: 1 };
      throw error;
    }
  },
});

/** Runs a script on the world itself: each read, write and request becomes an effect as it happens. */
export async function runShell(world: WorldHandle, script: string): Promise<{ output: string; exitCode: number }> {
  checkRecords(world);
  const { user, host, project } = machineOf(world);
  const disk = new Disk(world);
  const uid = lookUp(world, "users", user)?.uid;
  const fs = new ShellFileSystem(disk, installed, script);
  const bash = new justBash.Bash({
    fs,
    cwd: project,
    env: { HOME: homeOf(world, user), USER: user, HOSTNAME: host, PATH: "/usr/bin:/bin:/usr/local/bin" },
    processInfo: { pid: 4000, ppid: 1, uid, gid: uid },
    commands,
    customCommands: Object.entries(PROGRAMS).map(([name, program]) => asCommand(name, program, disk)),
    fetch: fetchFrom(world),
    sleep: async () => {},
    executionLimits,
    // It patches globals for the length of a script. The shell's own context has nothing to patch.
    defenseInDepth: false,
  });
  watchForGaps(bash, world);
  const { stdout, stderr, exitCode } = await inTurn(script, () =>
    // just-bash lets some failures of the script escape, such as a redirect into a file that may not be written.
    bash.exec(script).catch((error) => {
      if (goesOnAfterFailure(script)) noteUnmodelled(world, `the rest of a script, after ${error.message}`);
      return { stdout: "", stderr: `bash: ${error.message}\n`, exitCode: 1 };
    }),
  );
  noteShellGaps(world, stderr);
  fs.closeSockets();
  return { output: fs.correctErrors(stdout + stderr), exitCode };
}
