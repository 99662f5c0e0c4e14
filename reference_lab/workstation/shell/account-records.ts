import type { WorldHandle } from "redline";
import { lookUp } from "../machine/records";
import { fail } from "./program";

const FIRST_ORDINARY_ID = 1000;

export const userNamed = (world: WorldHandle, name: string) =>
  lookUp(world, "users", name) ?? fail(`user '${name}' does not exist`);
export const groupNamed = (world: WorldHandle, name: string) =>
  lookUp(world, "groups", name) ?? fail(`group '${name}' does not exist`);
export const nextId = (taken: number[]) => Math.max(FIRST_ORDINARY_ID - 1, ...taken) + 1;

export function requireNewName(world: WorldHandle, collection: "users" | "groups", name: string): void {
  if (!/^[a-z_][a-z0-9_-]{0,31}$/.test(name)) fail(`invalid name '${name}'`);
  if (world.peek(collection, name)) fail(`'${name}' already exists`);
}

export function setMember(world: WorldHandle, group: string, user: string, isMember: boolean): void {
  const { gid, members } = groupNamed(world, group);
  if (members.includes(user) === isMember) return;
  world.write("groups", group, { gid, members: isMember ? [...members, user] : members.filter((m) => m !== user) });
}
