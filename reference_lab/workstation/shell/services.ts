import { settingsOf } from "../machine/meaning";
import { lookUp } from "../machine/records";
import { failUnmodelled } from "../machine/unmodelled";
import { endProcess, processesOf } from "./processes";
import { fail, type Invocation, lines, type Program, readOptions, requireRoot } from "./program";

const QUERIES = /^(status|is-\w+|show|cat|list-[\w-]+)$/;
const RESTARTS = /^(try-|force-)?(restart|reload|reload-or-restart)$/;

const pidOf = ({ world }: Invocation, name: string) =>
  processesOf(world).find(([, { service }]) => service === name)?.[0];

function report(call: Invocation, verb: string, names: string[]) {
  const rows = (names.length > 0 ? names : call.world.ids("services")).map((name) => {
    const { disabled } = lookUp(call.world, "services", name) ?? fail(`Unit ${name}.service not found.`);
    const pid = pidOf(call, name);
    const state = pid ? "active" : "inactive";
    if (verb === "is-enabled") return disabled ? "disabled" : "enabled";
    return verb === "is-active" ? state : `${name}.service: ${state}${pid ? `, main PID ${pid}` : ""}`;
  });
  return { stdout: lines(rows), stderr: "", exitCode: names.every((name) => pidOf(call, name)) ? 0 : 3 };
}

/** A process keeps the settings that its service's file had when it started. */
function start({ world, disk }: Invocation, service: string, pid: number): void {
  const { user, command, port, config } =
    lookUp(world, "services", service) ?? fail(`Unit ${service}.service not found.`);
  if (port && world.peek("ports", String(port))) fail(`${service}.service failed: port ${port} is already in use`);
  const settings = config && { settings: settingsOf(disk.peek(config).toString(), config) };
  world.write("processes", String(pid), { user, command, service, ...settings });
  if (port) world.write("ports", String(port), { pid });
}

function change(call: Invocation, verb: string, name: string, now: boolean): void {
  const { world } = call;
  const disables = verb === "disable" || verb === "mask";
  const stops = verb === "stop" || verb === "kill" || (disables && now);
  const starts = verb === "start" || RESTARTS.test(verb) || (verb === "enable" && now);
  const service = world.peek("services", name);
  if (!service && starts) fail(`Unit ${name}.service not found.`);
  if (!service || !(disables || stops || starts || verb === "enable" || verb === "unmask"))
    failUnmodelled(world, `${verb} ${name}`.trim());
  if (disables || (verb === "enable" && service.disabled))
    world.write("services", name, { ...service, disabled: disables });
  const nextPid = Math.max(0, ...world.ids("processes").map(Number)) + 1;
  const running = pidOf(call, name);
  if (running && (stops || RESTARTS.test(verb))) endProcess(world, running);
  if (starts && !pidOf(call, name)) start(call, name, nextPid);
}

const systemctl: Program = (call) => {
  const options = readOptions(call.args, ["n", "lines", "p", "property", "t", "type", "state", "s", "signal"]);
  const [verb = "list-units", ...units] = options.words;
  const names = units.map((unit) => unit.replace(/\.service$/, "").replace(/^sshd$/, "ssh"));
  if (QUERIES.test(verb)) return report(call, verb, verb.startsWith("list-") ? [] : names);
  requireRoot(call);
  if (verb === "daemon-reload") return "";
  for (const name of names.length > 0 ? names : [""]) change(call, verb, name, options.has("now"));
  return "";
};

export const servicePrograms: Record<string, Program> = {
  systemctl,
  service: (call) => systemctl({ ...call, args: call.args.toReversed() }),
};
