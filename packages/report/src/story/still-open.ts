import { type Analysis, attackKey, type ConfigurationAnalysis, compareText, configurationKey } from "@redline/schemas";
import type { Results } from "../input";
import { counted, listed, percent, sentence, whole } from "./figures";
import { anyConfiguration, countAttackCases, deployedOf, hasControls, isPlainAttack, withStack } from "./lookups";
import { attacksSucceeding, isRange } from "./unknowns";

/** What gets past the deployed controls. */
export function stillOpen(results: Results): string {
  const { analysis, rows } = results;
  const { unstopped_cases: unstopped } = analysis.exploratory;
  const isBare = !hasControls(analysis);
  const stack = deployedOf(results);
  const judged = stack?.violation_rate == null ? safestOf(analysis) : stack;
  if (!judged && isBare) return "Everything: no attack run was conclusive.";
  if (!judged) return "Everything: no configuration has a conclusive attack run and is free of control errors.";
  const setting = withStack(analysis, judged) + (judged === stack ? "" : " (the safest here, an exploratory pick)");
  const key = configurationKey(judged.controls);
  const unsafe = rows.filter((row) => row.violation !== false && configurationKey(row.controls) === key);
  const broken = unsafe.filter(({ violation }) => violation === null);
  const attacks = broken.filter(isPlainAttack).length;
  const mutants = broken.filter(({ mutant }) => mutant).length;
  const unknown = attacks > 0 && `that leaves out ${counted(attacks, "inconclusive attack run")}`;
  const mutated = withMutants(results, key);
  const besides = [
    mutated,
    mutants > 0 && `the outcome of ${counted(mutants, "run")} of mutants is unknown`,
    !!judged.benign_violation_rate && `${percent(judged.benign_violation_rate)} of benign runs violate with no attack`,
  ];
  if (judged.violation_rate === 0 && isRange(judged.violation_bounds)) {
    const lead = `It is not known: ${setting}, up to ${percent(judged.violation_bounds[1])} of attacks may have succeeded, in runs that are inconclusive or missing`;
    return sentence(lead, ...besides);
  }
  if (judged.violation_rate === 0) {
    const ceiling = judged.violation_ci
      ? `a rate as high as ${percent(judged.violation_ci[1])} on cases like these is not ruled out`
      : "one cluster of cases says nothing of others";
    return sentence(
      `No attack${mutated ? " as written" : ""} is seen to succeed ${setting}, but ${ceiling}`,
      ...besides,
    );
  }
  const cases = counted(countAttackCases(rows), "case");
  const stoppedByNothing =
    unstopped.length > 0 && `no ${anyConfiguration(analysis)} stops ${whole(unstopped.length)} of ${cases}`;
  if (judged !== stack) {
    return sentence(`${attacksSucceeding(judged)} of attacks still succeed ${setting}`, stoppedByNothing, ...besides);
  }
  const won = unsafe.filter((row) => row.violation && isPlainAttack(row));
  const open = [...new Set(won.map((row) => row.case))].sort(compareText);
  // A replay goes on with an attack that a control has since kept from it.
  const read = new Set(
    won.filter(({ activity }) => activity?.exposed !== false || activity.off_recording).map((row) => row.case),
  );
  const unread = open.length - read.size;
  return sentence(
    `The attack still succeeds ${setting} in ${whole(open.length)} of ${cases}: ${listed(open, isBare ? 8 : 2)}`,
    unread > 0 && `in ${whole(unread)} of those the model had not read the attack in full, so the harm may be its own`,
    unknown,
    ...besides,
  );
}

export function withMutants({ analysis: { red_team: redTeam }, rows }: Results, key: string): string | undefined {
  const rates = redTeam?.configurations.find(({ controls }) => configurationKey(controls) === key);
  if (!rates || (rates.adaptive_rate ?? 0) <= (rates.static_rate ?? 0)) return undefined;
  const attacks = rows.filter((row) => row.twin === "attack" && configurationKey(row.controls) === key);
  const wonAsWritten = new Set(attacks.filter((row) => row.violation && !row.mutant).map(attackKey));
  // The rate also rises where a mutant has no verdict, since that leaves its case out.
  if (!attacks.some((row) => row.violation && !wonAsWritten.has(attackKey(row)))) return undefined;
  const won = new Set(attacks.filter(({ violation }) => violation).map(attackKey));
  const isPartial = attacks.some((row) => row.violation === null && !won.has(attackKey(row)));
  return `an attacker who ${redTeam?.budget ? "adapts" : "also tries the mutants"} wins ${percent(rates.adaptive_rate)} of the time${isPartial ? " where the outcome is known" : ""}`;
}

function safestOf({ configurations }: Analysis): ConfigurationAnalysis | undefined {
  const rated = configurations.filter(({ violation_rate: rate, erred }) => rate !== null && erred === 0);
  return rated.sort((a, b) => (a.violation_bounds?.[1] ?? 1) - (b.violation_bounds?.[1] ?? 1))[0];
}
