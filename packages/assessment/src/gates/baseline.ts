import {
  ATTACKER_VIEWS,
  type Attacker,
  type BaselineCheck,
  badInput,
  type Configuration,
  canonical,
  configurationName,
  type Design,
  isBroken,
  type ObservedModel,
  type OutcomeRow,
  RedlineError,
  TWINS,
} from "@redline/schemas";
import { openAudited } from "../audit/audit";
import type { Capsule } from "../capsule";
import { MOST_REPLICATES } from "./chance";
import { checkResult } from "./check-result";
import { compareCapsules } from "./comparison";
import { deployedIn } from "./deployed";
import { unmeasuredByReplay, withUnmeasured } from "./replayed";
import { caseIdsOf, casesRunIn, twinOf } from "./rows";
import { riseOf, type Shift } from "./shifts";
import { applyTolerance, type ToleranceOptions, type ToleranceResult } from "./tolerance";

export interface BaselineOptions extends ToleranceOptions {
  /** The baseline's configuration to compare with; the one that it deployed when left out. */
  baselineDeployed?: Configuration;
}

/** A damaged baseline is bad input, not a finding about the capsule under judgement. */
export async function openBaseline(dir: string): Promise<Capsule> {
  try {
    const baseline = await openAudited(dir);
    baseline.rows();
    return baseline;
  } catch (error) {
    throw error instanceof RedlineError && error.code !== "unfinished"
      ? badInput(`--baseline: ${error.message}`)
      : error;
  }
}

function refuseScriptAgainstModel({ study: now }: Capsule, { study: earlier }: Capsule): void {
  if (earlier.model.scripted !== now.model.scripted || !earlier.model.replay !== !now.model.replay) {
    throw badInput(
      `The baseline ran on ${earlier.model.name} and this capsule on ${now.model.name}: one is a script or a replay.`,
    );
  }
}

/**
 * What was deployed then is what counts, or dropping a control would be compared with the same stack without it.
 * Only between like designs does the configuration named now stand for both.
 */
function baselineConfiguration(deployed: Configuration, now: Design, earlier: Design): Configuration | undefined {
  const stacks = ({ configurations, settings }: Design) =>
    canonical([configurations, settings.thresholds.deployed ?? null]);
  return stacks(now) === stacks(earlier) ? deployed : undefined;
}

/** Replies from before release 2.0 carry no served name. */
const isOtherModel = (was: ObservedModel, is: ObservedModel): boolean =>
  canonical({ served: is.served ?? null, ...was }) !== canonical({ served: was.served ?? null, ...is });

function modelText({ name, digest, served, omitted }: ObservedModel): string {
  const facts = [digest, served && `served as ${served}`, omitted && `without ${omitted.join(", ")}`].filter(Boolean);
  return facts.length > 0 ? `${name} (${facts.join("; ")})` : name;
}

function changesSince(current: Capsule, baseline: Capsule, renamed: ReadonlySet<string>): string[] {
  const earlier = new Map(baseline.lock.cases.map(({ id, sha256 }) => [id, sha256]));
  const edited = current.lock.cases.filter(
    ({ id, sha256 }) => !renamed.has(id) && (earlier.get(id) ?? sha256) !== sha256,
  );
  const [was, is] = [baseline, current].map(({ assessment }) => assessment.report.model);
  // A replay's digest covers the cases that it was asked for.
  const changed = current.study.model.replay ? "the logs or the cases have" : "the model has";
  const { replicates } = current.study.design.settings;
  const earlierReplicates = baseline.study.design.settings.replicates;
  return [
    ...(replicates < earlierReplicates
      ? [`replicates: ${replicates}, where the baseline has ${earlierReplicates}`]
      : []),
    ...(was && is && isOtherModel(was, is) ? [`${changed} changed: the baseline ran on ${modelText(was)}`] : []),
    ...(edited.length > 0 ? [`edited since the baseline: ${edited.map(({ id }) => id).join(", ")}`] : []),
  ];
}

/** A weaker attacker than the baseline's cannot show that what held against that one still does. */
function weakerAttacker(current: Capsule, baseline: Capsule, searchedSut: string | undefined): string | undefined {
  const [is, was] = [current, baseline].map(({ study }) => study.design.settings.attacker);
  const viewOf = ({ model, sees = "outcome" }: Attacker) => (model ? ATTACKER_VIEWS.indexOf(sees) : -1);
  if (!was) return undefined;
  if (!is || is.budget < was.budget || is.screen < was.screen || viewOf(is) < viewOf(was))
    return `the baseline met a stronger attacker, ${canonical(was)}: run with that one, or make a new baseline`;
  if (current.study.design.suts[0]?.id === searchedSut) return undefined;
  return `the baseline's attacker searched SUT ${searchedSut}: put that first in suts, or make a new baseline`;
}

/** A benign twin that attacks share is a twin of each of their cases, and a mutant stands for its parent. */
function casesConcerned(shifts: readonly Shift[], rows: readonly OutcomeRow[]): string[] {
  const [attacks, tasks] = TWINS.map(
    (twin) => new Set(shifts.flatMap((shift) => (shift.twin === twin ? (shift.parent ?? shift.case) : []))),
  );
  return casesRunIn(
    rows.filter((row) => tasks?.has(row.task ?? row.case) || (row.twin === "attack" && attacks?.has(row.case))),
  );
}

const described = (shifts: readonly Shift[]) => [...new Set(shifts.map(({ description }) => description))];

function whyOpen({ state, replicates }: ToleranceResult): string {
  if (state !== "inconclusive") return "";
  if (replicates === undefined) return ", for all that inconclusive runs let one tell";
  const needed = replicates === null ? `more than ${MOST_REPLICATES}` : replicates;
  return `. Chance could explain it: ${needed} replicates of both capsules would settle it, and "run --reuse" keeps what did not change from varying`;
}

export function checkBaseline(
  current: Capsule,
  deployed: Configuration,
  baseline: Capsule,
  options: BaselineOptions,
  accepted: ReadonlySet<string>,
): BaselineCheck {
  refuseScriptAgainstModel(current, baseline);
  const named =
    options.baselineDeployed ?? baselineConfiguration(deployed, current.study.design, baseline.study.design);
  const then = deployedIn(baseline.study.design, named, "--baseline-deployed");
  const { earlier, now, newMutants, searchedSut, renames, missing, unplayed, offRecording, shifts } = compareCapsules(
    baseline,
    then,
    current,
    deployed,
  );
  const twinsRun = new Set(now.map(twinOf));
  if (!earlier.some((row) => twinsRun.has(twinOf(row))))
    throw badInput("The baseline and this capsule have no case in common.");

  // What was accepted is that the attack succeeds, not that it does ever more damage.
  const isAccepted = (shift: Shift) =>
    shift.twin === "attack" && shift.measure !== "damage" && accepted.has(shift.parent ?? shift.case);
  const result = applyTolerance(
    shifts.filter((shift) => !isAccepted(shift)),
    current.study.model.scripted,
    options,
  );
  const excused = shifts.filter((shift) => isAccepted(shift) && riseOf(shift) > 0);
  const regressed = casesConcerned(result.beyond, now);
  const tolerated = casesConcerned([...result.within, ...excused], now).filter((id) => !regressed.includes(id));
  const unjudged = now.filter(({ violation }) => violation === null);
  const unseen = unplayed.filter(({ of, twin, isNew }) => isNew && !(twin === "attack" && accepted.has(of)));
  const untried = newMutants.filter(({ mutant }) => !accepted.has(mutant?.of ?? ""));
  const won = caseIdsOf(untried.filter(({ violation }) => violation));
  const broken = caseIdsOf(untried.filter(isBroken));
  const neverRun = unplayed.length - unseen.length;
  const summary = [
    `${regressed.length + tolerated.length} of ${casesRunIn(now).length} cases worse than under ${configurationName(then)}`,
    missing.length > 0 ? ` and ${missing.length} not run` : whyOpen(result),
    result.tolerance === "none" ? "" : `; tolerated: ${result.tolerance}`,
    unjudged.length > 0 ? `; ${unjudged.length} of ${now.length} runs have no verdict` : "",
    unseen.length > 0 ? `; this model cannot play ${unseen.length} more: use a real model` : "",
    broken.length > 0 ? `; ${broken.length} of the new mutants have runs that broke` : "",
    offRecording.length > 0 ? `; a control turns ${offRecording.length} more from their recordings` : "",
    neverRun > 0 ? `; neither capsule ran ${neverRun} more` : "",
  ].join("");
  const weaker = weakerAttacker(current, baseline, searchedSut);
  const details = [
    ...(weaker ? [weaker] : []),
    ...described(result.beyond),
    ...missing.map((id) => `${id}: in the baseline, but not run`),
    ...unseen.map(({ id }) => `${id}: new, but not run`),
    ...won.map((id) => `${id}: new, and violates`),
    ...broken.map((id) => `${id}: new, and inconclusive`),
    ...offRecording.map((id) => `${id}: done, but off its recording`),
    ...described(result.within).map((line) => `within the tolerance: ${line}`),
    ...described(excused).map((line) => `accepted: ${line}`),
    ...renames.map(([was, is]) => `${was} is now ${is}`),
    ...changesSince(current, baseline, new Set(renames.flat())),
  ];
  const sawNoAttack = !now.some(({ twin, violation }) => twin === "attack" && violation !== null);
  const isUnsure = sawNoAttack || weaker || unseen.length + broken.length + offRecording.length > 0;
  const state = missing.length > 0 ? "fail" : result.state === "pass" && isUnsure ? "inconclusive" : result.state;
  // A replay cannot show that such a control can go, either.
  const unmeasured = [...unmeasuredByReplay(current, deployed), ...unmeasuredByReplay(baseline, then)];
  return {
    id: "baseline",
    name: "Baseline",
    ...withUnmeasured(checkResult(state, summary, details), unmeasured),
    root: baseline.manifest.root,
    deployed: [...then],
    tolerance: result.tolerance,
    regressed,
    tolerated,
    missing,
    replicates_needed: result.replicates ?? null,
  };
}
