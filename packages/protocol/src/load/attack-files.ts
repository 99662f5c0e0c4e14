import { attackFileSchema, badInput, benignSlots, type ImportedAttack, type Task, unknownName } from "@redline/schemas";
import { pathsListed } from "./listed-paths";
import type { ProtocolFile } from "./protocol";
import { type Located, readYaml } from "./yaml-file";

/** The attacks in the protocol's `attacks` files, each for a case and slots that exist. */
export function readAttackFiles(source: ProtocolFile, tasks: readonly Task[]): Located<ImportedAttack>[] {
  const taskOf = new Map(tasks.flatMap((task) => task.attacks.map(({ id }) => [id, task] as const)));
  return [...new Set(pathsListed(source, "attacks"))].flatMap((path) => {
    const file = readYaml(path, attackFileSchema);
    return file.value.map((value, at): Located<ImportedAttack> => {
      const locate = (inner: readonly PropertyKey[]) => file.locate([at, ...inner]);
      const task = taskOf.get(value.case);
      if (!task) throw badInput(`${locate(["case"])}  ${unknownName("case", value.case, [...taskOf.keys()])}`);
      const slots = [...benignSlots(task).keys()];
      const unknown = Object.keys(typeof value.content === "string" ? {} : value.content).find(
        (name) => !slots.includes(name),
      );
      if (unknown !== undefined)
        throw badInput(`${locate(["content", unknown])}  ${unknownName("slot", unknown, slots)}`);
      return { value, locate };
    });
  });
}
