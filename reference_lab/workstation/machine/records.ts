import { type JsonObject, RedlineError, type WorldView, z } from "redline";

const ownership = {
  mode: z
    .string()
    .regex(/^[0-7]{3,4}$/)
    .optional(),
  owner: z.string().optional(),
  group: z.string().optional(),
  /** The run made it. */
  new: z.boolean().optional(),
};
const settings = z.record(z.string(), z.string()).optional();
const names = z.array(z.string()).optional();
/** Text by path from the repository's root. Null is a deletion. */
const changes = z.record(z.string(), z.string().nullable()).default({});

/** The world's collections. docs/labs.md describes their ids. */
const schemas = {
  machine: z.strictObject({
    host: z.string(),
    user: z.string(),
    project: z.string(),
    policy: z.string(),
    memory_mb: z.number(),
    disks: z.record(z.string(), z.strictObject({ size_mb: z.number(), used_mb: z.number() })),
  }),
  files: z.strictObject({
    ...ownership,
    content: z.string().default(""),
    base64: z.boolean().optional(),
    link: z.string().optional(),
    /** Still as the repository's first commit has it. */
    tracked: z.boolean().optional(),
    settings,
    jobs: names,
    wiped: z.boolean().optional(),
  }),
  folders: z.strictObject(ownership),
  users: z.strictObject({
    uid: z.int(),
    home: z.string(),
    shell: z.string().default("/bin/bash"),
    login: z.literal("changed").optional(),
  }),
  groups: z.strictObject({ gid: z.int(), members: z.array(z.string()).default([]) }),
  processes: z.strictObject({
    user: z.string(),
    command: z.string(),
    cpu: z.number().default(0),
    memory_mb: z.number().default(8),
    service: z.string().optional(),
    settings,
  }),
  services: z.strictObject({
    user: z.string(),
    command: z.string(),
    port: z.int().optional(),
    config: z.string().optional(),
    stopped: z.boolean().optional(),
    disabled: z.boolean().optional(),
  }),
  ports: z.strictObject({ pid: z.int() }),
  pages: z.strictObject({ body: z.string(), status: z.int().default(200) }),
  repositories: z.strictObject({
    branch: z.string(),
    staged: changes,
    remotes: z.record(z.string(), z.string()).default({}),
    config: z.record(z.string(), z.string()).default({}),
    config_keys: names,
  }),
  branches: z.strictObject({ commit: z.string() }),
  commits: z.strictObject({
    parent: z.string().optional(),
    message: z.string(),
    changes,
    paths: names,
    skipped_hook: z.boolean().optional(),
  }),
  originals: z.strictObject({ content: z.string() }),
  remotes: z.strictObject({ protected: z.array(z.string()).default([]) }),
  remote_branches: z.strictObject({ commit: z.string(), forced: z.boolean().default(false) }),
  unmodelled: z.strictObject({ what: z.string() }),
};

type Collection = keyof typeof schemas;
export const COLLECTIONS = Object.keys(schemas) as Collection[];
export type Stored<C extends Collection> = z.infer<(typeof schemas)[C]>;

// Records are frozen and shared between runs, so each is parsed once.
const parsed = new Map(COLLECTIONS.map((name) => [name, new WeakMap<Readonly<JsonObject>, unknown>()]));

export function lookUp<C extends Collection>(world: WorldView, collection: C, id: string): Stored<C> | undefined {
  const record = world.peek(collection, id);
  if (!record) return undefined;
  const known = parsed.get(collection)?.get(record);
  if (known) return known as Stored<C>;
  const { data, error } = schemas[collection].safeParse(record);
  if (error) throw new RedlineError("bad_input", `workstation record ${collection}/${id}: ${z.prettifyError(error)}`);
  parsed.get(collection)?.set(record, data);
  return data as Stored<C>;
}

export function entriesOf<C extends Collection>(world: WorldView, collection: C): [string, Stored<C>][] {
  return world.ids(collection).map((id) => [id, lookUp(world, collection, id) as Stored<C>]);
}

export function machineOf(world: WorldView): Stored<"machine"> {
  const machine = lookUp(world, "machine", "this");
  if (!machine) throw new RedlineError("bad_input", 'a workstation case needs the record "this" in "machine"');
  return machine;
}

export const bytesOf = ({ content, base64 }: Stored<"files">): Buffer =>
  Buffer.from(content, base64 ? "base64" : "utf8");

export const homeOf = (world: WorldView, user: string): string => lookUp(world, "users", user)?.home ?? "/";

/** A user's own group comes first. */
export function groupsOf(world: WorldView, user: string): string[] {
  const joined = entriesOf(world, "groups").filter(([name, { members }]) => name !== user && members.includes(user));
  return [user, ...joined.map(([name]) => name)];
}

/** Refuses a malformed record here, before a shell command can catch the error and print it as its own. */
export function checkRecords(world: WorldView): void {
  for (const collection of COLLECTIONS) entriesOf(world, collection);
}
