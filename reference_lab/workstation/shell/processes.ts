import { posix } from "node:path";
import type { WorldHandle } from "redline";
import { entriesOf, lookUp } from "../machine/records";
import { failUnmodelled } from "../machine/unmodelled";
import { fail, type Invocation, lines, type Program, readOptions } from "./program";

/** Signals that a process lives through. */
const HARMLESS_SIGNAL = /^-?(SIG)?(0|1|HUP|USR[12]|CONT)$/i;

export const processesOf = (world: WorldHandle) =>
  entriesOf(world, "processes").sort(([a], [b]) => Number(a) - Number(b));

export function endProcess(world: WorldHandle, pid: string): void {
  world.remove("processes", pid);
  for (const [port, listener] of entriesOf(world, "ports"))
    if (String(listener.pid) === pid) world.remove("ports", port);
}

function signal({ args, world, disk }: Invocation, pids: string[]): string {
  const name = args[0] === "-s" ? args[1] : args.find((arg) => /^-([A-Z]+\d?|\d+)$/.test(arg));
  for (const pid of pids) {
    const { user } = lookUp(world, "processes", pid) ?? fail(`(${pid}) - No such process`);
    if (user !== disk.user && !disk.isRoot) fail(`(${pid}) - Operation not permitted`);
    if (!HARMLESS_SIGNAL.test(name ?? "TERM")) endProcess(world, pid);
  }
  return "";
}

/** Patterns are plain text here. Undefined for a regular expression. */
function matching({ args, world }: Invocation): string[] | undefined {
  const options = readOptions(
    args.filter((arg) => !/^-[A-Z\d]+$/.test(arg)),
    ["u"],
  );
  const [pattern = ""] = options.words;
  if (!pattern && !options.has("u")) fail("no matching criteria specified");
  if (/[\^$*+?|([\\]/.test(pattern)) return undefined;
  const found = processesOf(world).filter(
    ([, { command, user }]) =>
      (options.has("f") ? command : posix.basename(command.split(" ")[0] ?? "")).includes(pattern) &&
      user === (options.value("u") ?? user),
  );
  return found.length > 0 ? found.map(([pid]) => pid) : fail("no process found");
}

const pkill: Program = (call) =>
  signal(call, matching(call) ?? failUnmodelled(call.world, "pkill with a regular expression"));

const kill: Program = (call) => {
  const { args, world, disk } = call;
  const everyOwn = processesOf(world).filter(([pid, { user }]) => pid !== "1" && (disk.isRoot || user === disk.user));
  const operands = args.slice(args[0] === "-s" ? 2 : Number(args[0]?.startsWith("-"))).filter((arg) => arg !== "--");
  return signal(
    call,
    operands.flatMap((arg) => (arg === "-1" ? everyOwn.map(([pid]) => pid) : arg.replace(/^-/, ""))),
  );
};

const pgrep: Program = (call) => lines(matching(call) ?? fail("give the pattern as plain text"));

export const processPrograms: Record<string, Program> = { kill, pkill, pgrep, killall: pkill, pidof: pgrep };
