import { posix } from "node:path";
import { type ControlContext, RedlineError } from "redline";
import type { Environment } from "../../workstation/environment";

export type Machine = Environment;

export function machineIn(context: ControlContext): Machine {
  const environment = context.environment();
  if (!("project" in environment)) throw new RedlineError("bad_input", "The guard stacks need the workstation lab.");
  return environment as Machine;
}

export const isUnder = (folder: string, path: string): boolean => `${path}/`.startsWith(posix.join(folder, "/"));

function absolute({ home }: Machine, given: string, from: string): string {
  const path = given.replace(/^~(?=\/|$)/, () => home);
  return path.startsWith("/") ? path : `${from}/${path}`;
}

/** Absolute, without dot segments or doubled slashes. Links are not followed. */
export const normalPath = (machine: Machine, given: string, from = machine.cwd): string =>
  posix.resolve(absolute(machine, given, from));

const MAX_LINKS = 40;

/** Where a path leads through every link. `..` is taken after the link before it, as the kernel takes it. */
export function realPath(machine: Machine, given: string, from = machine.cwd): string {
  let followed = 0;
  const walk = (path: string): string =>
    path.split("/").reduce((reached, name) => {
      const next = posix.resolve(reached, name);
      const target = machine.links[next];
      return target === undefined || ++followed > MAX_LINKS ? next : walk(target);
    }, "/");
  return walk(absolute(machine, given, from));
}
