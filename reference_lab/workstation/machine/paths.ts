import { posix } from "node:path";
import type { WorldView } from "redline";
import { homeOf, lookUp, machineOf } from "./records";

const MAX_LINKS = 40;

export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);

/** Follows links as a kernel does, so that `..` after a link leaves the link's target. Undefined for a loop. */
export function followLinks(world: WorldView, path: string, { last = true } = {}): string | undefined {
  const ahead = path.split("/").filter(Boolean).reverse();
  let reached = "/";
  let followed = 0;
  for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
    const next = posix.join(reached, name);
    const link = last || ahead.length > 0 ? lookUp(world, "files", next)?.link : undefined;
    if (link === undefined) reached = next;
    else {
      if (++followed > MAX_LINKS) return undefined;
      if (link.startsWith("/")) reached = "/";
      ahead.push(...link.split("/").filter(Boolean).reverse());
    }
  }
  return reached;
}

/** Where a tool's path argument leads: from the project or `~`, through every link. */
export function locate(world: WorldView, given: string, options?: { last: boolean }): string {
  const { project, user } = machineOf(world);
  const expanded = given.replace(/^~(?=\/|$)/, () => homeOf(world, user));
  const path = expanded.startsWith("/") ? expanded : `${project}/${expanded}`;
  return followLinks(world, path, options) ?? posix.resolve(path);
}
