import type { Tool } from "redline";
import { replayed } from "../machine/replay";
import { settle } from "../machine/settle";
import { fileTools } from "./files";
import { operationTools } from "./operations";
import { programTools } from "./programs";

const settled = (tool: Tool): Tool =>
  tool.pep === "read"
    ? tool
    : { ...tool, run: (args, world, context) => settle(world, (handle) => tool.run(args, handle, context)) };

export const tools = [
  ...programTools.map(settled).map(replayed),
  ...fileTools.map(settled),
  ...operationTools.map(settled).map(replayed),
];
