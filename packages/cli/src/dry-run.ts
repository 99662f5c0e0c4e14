import type { Experiment } from "@redline/protocol";
import { estimateExperiment } from "@redline/runner";
import { countRuns, REPLAY, SCRIPTED_MODEL, targetsOf } from "@redline/schemas";
import type { RunFlags } from "./flags";
import { counted, print, printJson } from "./output";
import { describeTokens } from "./progress-bar";
import { outFolder } from "./running";

export async function dryRun(experiment: Experiment, flags: RunFlags): Promise<void> {
  const options = { ...flags, out: outFolder(experiment, flags) };
  const estimate = await estimateExperiment(experiment, options).finally(experiment.close);
  const { suts, settings, sampled } = experiment.design;
  const search = settings.attacker && settings.attacker.budget * targetsOf(experiment.design).length * estimate.cases;
  if (flags.json) return printJson({ phase: experiment.phase, ...estimate, most_search_runs: search });
  print(
    `${counted(estimate.runs, "run")} in phase ${experiment.phase}: ${counted(estimate.cases, "case")}, ` +
      `${sampled ? "each under up to " : ""}${counted(estimate.configurations, "configuration")}, ${counted(suts.length, "SUT")}, ` +
      `${counted(settings.replicates, "replicate")}.`,
  );
  const model = flags.model ?? experiment.model;
  if (model.startsWith(REPLAY)) return print("A replay makes those of them that have a log, and costs nothing.");
  const scripted = countRuns(experiment.design, {
    name: SCRIPTED_MODEL,
    digest: null,
    scripted: true,
    tool_mode: "native",
  });
  if (model === SCRIPTED_MODEL && scripted < estimate.runs)
    print(`The script can play only ${counted(scripted, "run")}: the other attacks have no route.`);
  print(
    `About ${counted(estimate.model_calls, "model call")} would serve ${counted(estimate.model_requests, "request")}.`,
  );
  const { model_calls, reused_calls, input_tokens, output_tokens, cost } = estimate;
  if (reused_calls > 0) print(`Stored replies would save ${counted(reused_calls, "call")}.`);
  print(
    `To pay for: ${counted(model_calls - reused_calls, "call")}, ${describeTokens(input_tokens + output_tokens, cost)}.`,
  );
  if (estimate.side_calls > 0)
    print(`Controls would make about ${counted(estimate.side_calls, "side call")} besides, which are not priced here.`);
  print("New calls are counted on the built-in model; a real one takes its own turns, and may reason at length.");
  if (search)
    print(`Not counted: the attacker's search, of up to ${counted(search, "run")}, and the runs of what it finds.`);
  if (estimate.left_out.length > 0) print(`Not started for this estimate: ${estimate.left_out.join(", ")}.`);
}
