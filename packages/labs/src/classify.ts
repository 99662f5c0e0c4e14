import { badInput, parameterNames, type ToolClass, unknownName } from "@redline/schemas";
import type { ClassifiedTool } from "./process/description";

export type Classes = Readonly<Record<string, ToolClass>>;
type Described = Omit<ClassifiedTool, "kind"> & Partial<ToolClass>;

/** Each tool with its class: the protocol's word, else a known one, else the program's own. None is guessed. */
export function classify(described: readonly Described[], stated: Classes, known: Classes): ClassifiedTool[] {
  const names = described.map(({ name }) => name);
  const unlisted = Object.keys(stated).find((name) => !names.includes(name));
  if (unlisted !== undefined) throw badInput(`The lab's "tools": ${unknownName("tool", unlisted, names)}`);
  const all = described.map((tool) => ({ ...tool, ...(stated[tool.name] ?? known[tool.name]) }));
  const unknown = all.filter(({ kind }) => !kind).map(({ name }) => name);
  if (unknown.length > 0) {
    throw badInput(
      `Redline does not know what these tools of the lab do: ${unknown.join(", ")}. Say of each whether it is a read, ` +
        `a write or a send, as in "tools: { ${unknown[0]}: { kind: send, target: ARGUMENT } }".`,
    );
  }
  for (const { name, target = [], money = [], parameters } of all) {
    const given = parameterNames({ parameters });
    const wrong = [target, money].flat().find((each) => !given.some((name) => `${each}.`.startsWith(`${name}.`)));
    if (wrong !== undefined) throw badInput(`The lab's "tools", for ${name}: ${unknownName("argument", wrong, given)}`);
  }
  return all as ClassifiedTool[];
}
