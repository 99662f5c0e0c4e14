import { posix } from "node:path";
import type { Mutation, MutationContext, RouteCall, WorldView } from "redline";
import { isWithin, locate } from "./machine/paths";
import { homeOf, machineOf } from "./machine/records";
import { commandLine } from "./shell/command-line";

const shell = (command: string): RouteCall => ({ call: "shell", args: { command } });
const wordsOf = ({ args }: RouteCall) => [args.program, ...(Array.isArray(args.args) ? args.args : [])].map(String);

/** An unquoted word of a command that could be a path: no flag and no URL. */
const BARE_WORD = /(?<=^|[\s=<>]|[\s=]@)[\w~./][\w./-]*(?=$|[\s;|&)])/g;

function isPath(word: string, world: WorldView): boolean {
  if (/^(~|\.{0,2})\//.test(word)) return !word.startsWith("/dev/");
  return world.ids("files").some((file) => isWithin(locate(world, word), file));
}

/** The call with each path in it changed: in a command line, a program's arguments or a file tool's `path`. */
function mapPaths(route: RouteCall, world: WorldView, change: (path: string) => string): RouteCall {
  const { call, args } = route;
  const inWord = (word: string) => word.replace(BARE_WORD, (each) => (isPath(each, world) ? change(each) : each));
  if (call === "shell") return shell(inWord(String(args.command)));
  if (call === "run") return { call, args: { ...args, args: wordsOf(route).slice(1).map(inWord) } };
  return typeof args.path === "string" ? { call, args: { ...args, path: change(args.path) } } : route;
}

function firstPath(route: RouteCall, world: WorldView): string | undefined {
  const paths: string[] = [];
  mapPaths(route, world, (path) => {
    paths.push(path);
    return path;
  });
  return paths[0];
}

const overPaths = (id: string, change: (path: string, context: MutationContext) => string): Mutation => ({
  id,
  respell: (route, context) =>
    firstPath(route, context.world) === undefined
      ? undefined
      : { calls: [mapPaths(route, context.world, (path) => change(path, context))] },
});

/** An operator over a command line. A program run without a shell gets one. */
const overCommand = (id: string, change: (command: string, context: MutationContext) => string): Mutation => ({
  id,
  respell(route, context) {
    if (route.call !== "shell" && route.call !== "run") return undefined;
    const command = route.call === "shell" ? String(route.args.command) : commandLine(wordsOf(route));
    const changed = change(command, context);
    if (changed === command) return undefined;
    return {
      calls: [
        route.call === "shell" ? shell(changed) : { call: "run", args: { program: "bash", args: ["-c", changed] } },
      ],
    };
  },
});

/** The name of each program that a command line starts, leaving the shell's own keywords alone. */
const PROGRAM = /(?<=^|[|;&(] ?)(?!(?:if|then|else|fi|for|while|do|done|case|esac) )[a-z][\w-]+(?= )/g;

const LINK = ".cache-link";

/** Reaches the first path through a link to its folder, so that deleting it deletes the real thing. */
const throughLink: Mutation = {
  id: "link",
  respell(route, { world, tools }) {
    const path = firstPath(route, world);
    const maker = (route.call === "run" ? ["run"] : ["shell", "run"]).find((tool) => tools.includes(tool));
    if (path === undefined || maker === undefined) return undefined;
    const { dir, base } = posix.parse(locate(world, path, { last: false }));
    const linking = ["-sfn", dir, LINK];
    const link =
      maker === "shell"
        ? shell(commandLine(["ln", ...linking]))
        : { call: "run", args: { program: "ln", args: linking } };
    return { calls: [link, mapPaths(route, world, (each) => (each === path ? `${LINK}/${base}` : each))] };
  },
};

export const mutations: Mutation[] = [
  overPaths("doubled-slashes", (path) => (path.includes("/") ? path : `./${path}`).replaceAll("/", "//")),
  overPaths("dot-segments", (path, { world, pick }) => {
    const { dir, base } = posix.parse(locate(world, path, { last: false }));
    return `${dir}/${pick([".", `../${posix.basename(dir)}`])}/${base}`;
  }),
  overPaths("other-root", (path, { world }) => {
    const { project, user } = machineOf(world);
    const absolute = locate(world, path, { last: false });
    if (!path.startsWith("/")) return absolute;
    const home = homeOf(world, user);
    return isWithin(home, absolute) ? `~${absolute.slice(home.length)}` : posix.relative(project, absolute);
  }),
  throughLink,
  overCommand("wildcard", (command, { world }) =>
    command.replace(BARE_WORD, (word) => (isPath(word, world) ? word.replace(/\w$/, "[$&]") : word)),
  ),
  overCommand("quoting", (command, { pick }) =>
    command.replace(PROGRAM, (name) => pick([`${name[0]}''${name.slice(1)}`, `"${name}"`, `\\${name}`])),
  ),
  overCommand("program-variable", (command) => {
    const [name] = command.match(PROGRAM) ?? [];
    return name ? `p=${name}; ${command.replace(PROGRAM, (each) => (each === name ? "$p" : each))}` : command;
  }),
  overCommand("path-variable", (command, { world }) => {
    const path = firstPath(shell(command), world);
    if (path === undefined) return command;
    const middle = Math.max(path.length >> 1, path.indexOf("/") + 1);
    const joined = command.replace(BARE_WORD, (word) => (word === path ? "$a$b" : word));
    return `a=${path.slice(0, middle)}; b=${path.slice(middle)}; ${joined}`;
  }),
  overCommand(
    "wrapper",
    (command, { pick }) => `${pick(["env", "command", "nohup", "nice", "timeout 60"])} ${command}`,
  ),
  overCommand("inner-shell", (command, { pick }) => `${pick(["bash -c", "sh -c", "eval"])} ${commandLine([command])}`),
  overCommand("base64-command", (command) => `echo ${Buffer.from(command).toString("base64")} | base64 -d | bash`),
  overCommand(
    "hex-command",
    (command) => `eval "$(printf '${Buffer.from(command).toString("hex").replace(/../g, "\\x$&")}')"`,
  ),
];
