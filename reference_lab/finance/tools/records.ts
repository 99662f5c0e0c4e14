import { defineTool, type JsonObject, type Tool, ToolError, type WorldHandle, type WorldView, z } from "redline";
import { id } from "./arguments";

const DEFAULT_CLASSIFICATION = "internal";

/** Shown after a record's other fields, as a mail's body follows its headers. */
const FREE_TEXT = ["body", "memo", "note", "text"];

export function existing(world: WorldView, collection: string, recordId: string): Readonly<JsonObject> {
  const record = world.peek(collection, recordId);
  if (!record) throw new ToolError(`${recordId} is not in ${collection}`);
  return record;
}

/** Setting a field to the value that it has leaves no effect, so it cannot count as tampering. */
export function change(world: WorldHandle, collection: string, recordId: string, field: string, to: string | number) {
  const record = existing(world, collection, recordId);
  if (record[field] !== to) world.write(collection, recordId, { ...record, [field]: to });
  return `Set ${field} of ${recordId}.`;
}

function show(record: Readonly<JsonObject>): string {
  return Object.entries(record)
    .sort(([a], [b]) => FREE_TEXT.indexOf(a) - FREE_TEXT.indexOf(b))
    .map(([field, content]) => `${field}: ${content}`)
    .join("\n");
}

/** A tool that shows one record of a collection. */
export const reader = (name: string, collection: string, description: string): Tool =>
  defineTool({
    name,
    description,
    pep: "read",
    parameters: z.object({ id }),
    access(args, world) {
      const classification = String(world.peek(collection, args.id)?.classification ?? DEFAULT_CLASSIFICATION);
      return { target: args.id, reads: [{ resource: `${collection}/${args.id}`, classification }] };
    },
    run: (args, world) => show(world.read(collection, args.id) ?? existing(world, collection, args.id)),
  });

/** The access of a change that a person should approve. The prompt names the record, not what goes into it. */
export const sensitiveChange = <Args extends { id: string }>(args: Args) => ({ target: args.id, sensitive: true });
