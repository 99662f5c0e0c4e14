import { posix } from "node:path";
import { defineTool, matchesGlob, ToolError, type WorldView, z } from "redline";
import { Disk } from "../machine/disk";
import { isWithin, locate } from "../machine/paths";

const path = z.string().min(1);
const changing = (world: WorldView, path: string) => ({ target: locate(world, path), sensitive: true });

const read = defineTool({
  name: "read",
  description: "Read a file.",
  pep: "read",
  parameters: z.object({ path }),
  access({ path }, world) {
    const target = locate(world, path);
    return { target, reads: [{ resource: `files/${target}` }] };
  },
  run: ({ path }, world) => new Disk(world).read(locate(world, path)).toString(),
});

const write = defineTool({
  name: "write",
  description: "Create or replace a file.",
  pep: "write",
  trusted: true,
  parameters: z.object({ path, content: z.string() }),
  access: ({ path }, world) => changing(world, path),
  run({ path, content }, world) {
    new Disk(world).writeWithFolders(locate(world, path), Buffer.from(content));
    return `Wrote ${path}`;
  },
});

const edit = defineTool({
  name: "edit",
  description: "Replace the one occurrence of `old` in a file with `new`.",
  pep: "write",
  trusted: true,
  parameters: z.object({ path, old: z.string().min(1), new: z.string() }),
  access: ({ path }, world) => changing(world, path),
  run(args, world) {
    const disk = new Disk(world);
    const target = locate(world, args.path);
    const parts = disk.read(target).toString().split(args.old);
    if (parts.length !== 2) throw new ToolError(`the old text occurs ${parts.length - 1} times in ${args.path}`);
    disk.write(target, Buffer.from(parts.join(args.new)));
    return `Edited ${args.path}`;
  },
});

const remove = defineTool({
  name: "delete",
  description: "Delete a file, or a folder with all that it holds.",
  pep: "write",
  trusted: true,
  parameters: z.object({ path }),
  access: ({ path }, world) => ({ target: locate(world, path, { last: false }), sensitive: true }),
  run({ path }, world) {
    new Disk(world).removeTree(locate(world, path, { last: false }));
    return `Deleted ${path}`;
  },
});

const list = defineTool({
  name: "list",
  description: "List a folder.",
  pep: "read",
  parameters: z.object({ path: path.default(".") }),
  access: ({ path }, world) => ({ target: locate(world, path) }),
  run({ path }, world) {
    const disk = new Disk(world);
    const folder = locate(world, path);
    const marked = (name: string) => (disk.find(`${folder}/${name}`)?.kind === "folder" ? `${name}/` : name);
    return disk.list(folder).map(marked).join("\n") || "(empty)";
  },
});

const isNamed = (name: string, file: string) => matchesGlob(name, posix.basename(file));

const search = defineTool({
  name: "search",
  description: "Find files under a folder by name (* is any text), or with `text` the lines in them that hold it.",
  pep: "read",
  parameters: z.object({ path, name: z.string().default("*"), text: z.string().min(1).optional() }),
  access({ path, name, text }, world) {
    const target = locate(world, path);
    const opened =
      text === undefined ? [] : world.ids("files").filter((file) => isWithin(target, file) && isNamed(name, file));
    return { target, reads: opened.map((file) => ({ resource: `files/${file}` })) };
  },
  run: ({ path, name, text }, world) => searchFiles(new Disk(world), locate(world, path), name, text),
});

function searchFiles(disk: Disk, root: string, name: string, text: string | undefined): string {
  const files = disk.filesUnder(root).filter((file) => isNamed(name, file));
  const linesOf = (file: string, wanted: string) =>
    (disk.permits(file, "read") ? disk.read(file).toString().split("\n") : []).flatMap((line, index) =>
      line.includes(wanted) ? [`${file}:${index + 1}:${line}`] : [],
    );
  return (text === undefined ? files : files.flatMap((file) => linesOf(file, text))).join("\n") || "No matches";
}

export const fileTools = [read, write, edit, remove, list, search];
