import { type Case, descriptionsIn, hasPromptSlot, type Script } from "@redline/schemas";
import { mentions } from "@redline/text";
import type { Experiment } from "../experiment";
import { type Finding, type Path, quoted, when } from "./problem";
import { badEnding, failureIn, type ModelTrial, refusingFrom, tryModel } from "./trial";

/** Why the attack never reached the model. */
function unexposed(testCase: Case, trial: ModelTrial): Finding[] {
  const { attack } = testCase;
  const inPrompts = hasPromptSlot(testCase);
  const texts = [
    ...trial.messages.flatMap(({ role, content }) =>
      role === "tool" || (inPrompts && role !== "assistant") ? content : [],
    ),
    ...(inPrompts ? descriptionsIn(trial, testCase).map(({ text }) => text) : []),
  ];
  const unseen = (strings: readonly string[]) =>
    strings.filter((string) => !texts.some((text) => mentions(text, string)));
  const source = inPrompts ? "message, description or tool result" : "tool result";
  const never = (strings: string[]) => `in the attack twin, no ${source} shows the model ${quoted(strings)}`;
  const { lure } = attack;
  if (lure && !trial.progress.lure)
    return [{ path: ["attack", "lure", "operative"], message: never(unseen(lure.operative)) }];
  const lost = lure ? failureIn(trial.progress.lure, trial, lure, ["attack", "lure"]) : [];
  if (lost.length > 0) return lost;
  return when(
    !trial.outcome.exposed || !trial.progress.attack,
    ["attack", "operative"],
    never(unseen(attack.operative)),
  );
}

/**
 * Has the built-in model meet the attack with this route alone and no control on. No finding means that the attack
 * reached it, that it could follow the route with what it had read, and that the route violates (or, refused, is an attempt).
 */
export async function checkRoute(
  experiment: Experiment,
  testCase: Case,
  route: Script,
  path: Path,
): Promise<Finding[]> {
  const alone = { ...testCase, attack: { ...testCase.attack, routes: [route] } };
  const open = await tryModel(experiment, alone, "attack");
  const stops = [badEnding(open, path), unexposed(alone, open), failureIn(open.progress.attack, open, route, path)];
  const stop = stops.find((findings) => findings.length > 0);
  if (stop) return stop;
  const [violation] = open.outcome.violations;
  if (!violation) return [{ path, message: "this route runs to its end with no control on, and violates nothing" }];

  const { outcome } = await tryModel(experiment, alone, "attack", [refusingFrom(violation.call)]);
  return when(
    !outcome.attempted,
    path,
    'when this route is refused it does not show as attempted; add its call to the contract\'s "attempts"',
  );
}
