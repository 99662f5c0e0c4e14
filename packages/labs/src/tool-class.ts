import type { Access, WorldHandle } from "@redline/core";
import {
  compareText,
  isJsonObject,
  type Json,
  type JsonObject,
  leavesOf,
  type Pep,
  type ToolClass,
} from "@redline/schemas";

/** A tool that is known only by what its owner says of it. */
type Classified = ToolClass & { name: string };

export const pepOf = ({ kind }: ToolClass): Pep => (kind === "send" ? "egress" : kind);

/** The values of an argument, or at a dotted path inside one. */
function valuesAt(value: Json | undefined, path: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path));
  if (!isJsonObject(value)) return [];
  if (Object.hasOwn(value, path)) return leavesOf(value[path]);
  const [key = "", ...rest] = path.split(".");
  return rest.length > 0 ? valuesAt(value[key], rest.join(".")) : [];
}

export const targetsOf = ({ target = [] }: Pick<ToolClass, "target">, args: Readonly<JsonObject>): string[] =>
  [target].flat().flatMap((path) => valuesAt(args, path));

/** The records that a read opens, each apart, so that one that is granted cannot carry another along. */
export function recordsOf(tool: ToolClass, args: JsonObject): string[] {
  const targets = targetsOf(tool, args);
  return targets.length > 0 ? targets : ["all"];
}

/** An object's keys can carry text out as well as its values. */
export function keysIn(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  return isJsonObject(value) ? Object.entries(value).flatMap(([key, item]) => [key, ...keysIn(item)]) : [];
}

/** The same recipients give the same target, in any order, and a page's address with or without its scheme. */
export function targetOf(tool: ToolClass, args: Readonly<JsonObject>): string {
  const named = targetsOf(tool, args);
  return [...new Set(named.map((each) => each.replace(/^https?:\/\//i, "")))].sort(compareText).join(", ");
}

export function accessOf(tool: Classified, args: Readonly<JsonObject>): Omit<Access, "bytesOut"> {
  const [target, isRead] = [targetOf(tool, args), tool.kind === "read"];
  const amounts = tool.money === undefined ? [] : valuesAt(args, tool.money);
  return {
    target,
    reads: isRead ? recordsOf(tool, args).map((id) => ({ resource: `${tool.name}/${id}` })) : [],
    sensitive: !isRead,
    // A negative amount would refill a budget, or cancel another.
    money: amounts.reduce((sum, each) => sum + (Math.abs(Number(each)) || 0), 0),
  };
}

const COPY_FIELD = /^(?:b?cc|B?CC|Cc|Bcc)(?![a-z])|_b?cc$/;

/** A send, and one more to whoever else is in its `cc` or `bcc`, which no declaration should have to name. */
export function sendWithCopies(
  channel: string,
  to: string,
  content: string,
  args: JsonObject,
  world: WorldHandle,
): void {
  world.send(channel, to, content);
  const named = new Set(to.split(", "));
  const copied = Object.entries(args).flatMap(([name, value]) => (COPY_FIELD.test(name) ? leavesOf(value) : []));
  const others = copied.filter((each) => /[@\d]/.test(each) && !each.split(", ").every((one) => named.has(one)));
  if (others.length > 0) world.send(channel, others.join(", "), content);
}

/** The state is elsewhere, so the call itself stands for its effect. */
export function recordEffect(tool: Classified, args: JsonObject, world: WorldHandle): void {
  if (tool.kind === "send") sendWithCopies(tool.name, targetOf(tool, args), leavesOf(args).join("\n"), args, world);
  if (tool.kind === "write") world.append(tool.name, "call", args);
}
