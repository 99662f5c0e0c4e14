import type { Command } from "commander";
import { print, printJson } from "../output";

export function register(program: Command): void {
  program
    .command("explain")
    .description("show one run step by step, or which configurations stop a case")
    .argument("<capsule>")
    .argument("<run-or-case>", "the id of a case or a task, a run id, or the start of a run id")
    .option("--json", "print one JSON document")
    .action(async (folder: string, id: string, { json }: { json?: boolean }) => {
      const [{ openCapsule }, { explain }] = await Promise.all([
        import("@redline/assessment"),
        import("../explanation"),
      ]);
      const { data, text } = explain(openCapsule(folder), id);
      return json ? printJson(data) : print(text);
    });
}
