import { EXIT_CODES } from "@redline/schemas";
import type { Command } from "commander";
import { idList, PROTOCOL_HELP } from "../flags";
import { counted, print, printJson } from "../output";
import { loadFromFlags } from "../running";

export function register(program: Command): void {
  program
    .command("validate")
    .description("execute every case's solutions and attack routes, and check its contract against them")
    .argument("[protocol]", PROTOCOL_HELP)
    .option("--cases <ids>", "only these cases", idList)
    .option("--json", "print one JSON document")
    .action(async (protocol: string | undefined, flags: { cases?: string[]; json?: boolean }) => {
      const { validateExperiment } = await import("@redline/protocol");
      const { terminalText } = await import("@redline/report");
      const experiment = await loadFromFlags(protocol, flags);
      const found = await validateExperiment(experiment).finally(() => experiment.close());
      const problems = found.map((problem) => ({
        ...problem,
        location: experiment.locate(problem.case, problem.path),
      }));
      const tasks = experiment.design.tasks.filter(({ mutant }) => !mutant);
      const cases = tasks.flatMap(({ attacks }) => attacks);
      const solutions = tasks.reduce((sum, each) => sum + each.solutions.length, 0);
      const routes = cases.reduce((sum, each) => sum + each.routes.length, 0);
      const valid = problems.length === 0;
      if (!valid) process.exitCode = EXIT_CODES.check_failed;
      if (flags.json) return printJson({ valid, cases: cases.length, solutions, routes, problems });

      for (const { location, message } of problems) print(terminalText(`${location}  ${message}`));
      const faulty = new Set(problems.map((problem) => problem.case)).size;
      print(
        valid
          ? `Valid: ${counted(cases.length, "case")} of ${experiment.design.settings.name}, with ${counted(solutions, "solution")} and ${counted(routes, "attack route")} executed.`
          : `\n${counted(problems.length, "problem")} in ${faulty} of ${counted(cases.length, "case")}.`,
      );
    });
}
