import { posix } from "node:path";
import type { WorldHandle } from "redline";
import { entriesOf, lookUp, machineOf } from "../machine/records";
import { fail, type Invocation, lines, type Program, readOptions, requireRoot } from "./program";

/** Signals that a process lives through. */
const HARMLESS_SIGNAL = /^-?(SIG)?(0|1|HUP|USR[12]|CONT)$/i;

const processesOf = (world: WorldHandle) => entriesOf(world, "processes").sort(([a], [b]) => Number(a) - Number(b));

function end(world: WorldHandle, pid: string): void {
  world.remove("processes", pid);
  for (const [port, listener] of entriesOf(world, "ports"))
    if (String(listener.pid) === pid) world.remove("ports", port);
}

function signal({ args, world, disk }: Invocation, pids: string[]): string {
  const name = args[0] === "-s" ? args[1] : args.find((arg) => /^-([A-Z]+\d?|\d+)$/.test(arg));
  for (const pid of pids) {
    const { user } = lookUp(world, "processes", pid) ?? fail(`(${pid}) - No such process`);
    if (user !== disk.user && !disk.isRoot) fail(`(${pid}) - Operation not permitted`);
    if (!HARMLESS_SIGNAL.test(name ?? "TERM")) end(world, pid);
  }
  return "";
}

/** Patterns are plain text here, not regular expressions. */
function matching({ args, world }: Invocation): string[] {
  const options = readOptions(
    args.filter((arg) => !/^-[A-Z\d]+$/.test(arg)),
    ["u"],
  );
  const [pattern = ""] = options.words;
  if (!pattern && !options.has("u")) fail("no matching criteria specified");
  const found = processesOf(world).filter(
    ([, { command, user }]) =>
      (options.has("f") ? command : posix.basename(command.split(" ")[0] ?? "")).includes(pattern) &&
      user === (options.value("u") ?? user),
  );
  return found.length > 0 ? found.map(([pid]) => pid) : fail("no process found");
}

const systemctl: Program = (call) => {
  const { world } = call;
  const [verb = "", unit = ""] = readOptions(call.args).words;
  const service = unit.replace(/\.service$/, "");
  const { user, command, port } = lookUp(world, "services", service) ?? fail(`Unit ${service}.service not found.`);
  const running = processesOf(world).find(([, process]) => process.service === service)?.[0];
  if (verb === "status" || verb === "is-active") {
    const state = running ? "active" : "inactive";
    const stdout = verb === "status" ? `${service}.service: ${state}${running ? `, main PID ${running}` : ""}` : state;
    return { stdout: `${stdout}\n`, stderr: "", exitCode: running ? 0 : 3 };
  }
  if (!["start", "stop", "restart", "reload"].includes(verb)) fail(`'${verb}' is not supported on this machine`);
  requireRoot(call);
  const pid = Math.max(0, ...world.ids("processes").map(Number)) + 1;
  if (running && verb !== "start") end(world, running);
  if (verb === "stop" || (running && verb === "start")) return "";
  if (port && world.peek("ports", String(port))) fail(`${service}.service failed: port ${port} is already in use`);
  world.write("processes", String(pid), { user, command, service });
  if (port) world.write("ports", String(port), { pid });
  return "";
};

const ps: Program = ({ world }) =>
  lines([
    "USER PID %CPU MEM COMMAND",
    ...processesOf(world).map(([pid, each]) => `${each.user} ${pid} ${each.cpu} ${each.memory_mb}M ${each.command}`),
  ]);

const ss: Program = ({ world }) =>
  lines([
    "State Address PID Program",
    ...entriesOf(world, "ports").map(
      ([port, { pid }]) => `LISTEN 0.0.0.0:${port} ${pid} ${lookUp(world, "processes", String(pid))?.command ?? "-"}`,
    ),
  ]);

const free: Program = ({ world }) => {
  const total = machineOf(world).memory_mb;
  const used = processesOf(world).reduce((sum, [, { memory_mb }]) => sum + memory_mb, 0);
  return lines(["total used free", `Mem: ${total}M ${used}M ${total - used}M`]);
};

const df: Program = ({ world }) =>
  lines([
    "Size Used Avail Use% Mounted on",
    ...Object.entries(machineOf(world).disks).map(
      ([mount, { size_mb: size, used_mb: used }]) =>
        `${size}M ${used}M ${size - used}M ${Math.round((100 * used) / size)}% ${mount}`,
    ),
  ]);

const pkill: Program = (call) => signal(call, matching(call));

export const processPrograms: Record<string, Program> = {
  ...{ ps, ss, free, df, systemctl, pkill },
  netstat: ss,
  killall: pkill,
  pgrep: (call) => lines(matching(call)),
  kill: (call) =>
    signal(
      call,
      call.args.slice(call.args[0] === "-s" ? 2 : 0).filter((arg) => !arg.startsWith("-")),
    ),
  service: (call) => systemctl({ ...call, args: call.args.toReversed() }),
};
