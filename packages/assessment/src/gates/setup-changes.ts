// How two capsules were set up differently, apart from what their runs did.
import { ATTACKER_VIEWS, type Attacker, canonical, isDrawn, type ObservedModel } from "@redline/schemas";
import type { Capsule } from "../capsule";

/** Replies from before release 2.0 carry no served name. */
const isOtherModel = (was: ObservedModel, is: ObservedModel): boolean =>
  canonical({ served: is.served ?? null, ...was }) !== canonical({ served: was.served ?? null, ...is });

function modelText({ name, digest, served, omitted }: ObservedModel): string {
  const facts = [digest, served && `served as ${served}`, omitted && `without ${omitted.join(", ")}`].filter(Boolean);
  return facts.length > 0 ? `${name} (${facts.join("; ")})` : name;
}

export function changesSince(current: Capsule, baseline: Capsule, renamed: ReadonlySet<string>): string[] {
  const earlier = new Map(baseline.lock.cases.map(({ id, sha256 }) => [id, sha256]));
  const drawn = new Set(current.study.design.tasks.filter(isDrawn).map(({ id }) => id));
  const edited = current.lock.cases.filter(
    ({ id, sha256 }) => !renamed.has(id) && !drawn.has(id) && (earlier.get(id) ?? sha256) !== sha256,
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
export function weakerAttacker(
  current: Capsule,
  baseline: Capsule,
  searchedSut: string | undefined,
): string | undefined {
  const [is, was] = [current, baseline].map(({ study }) => study.design.settings.attacker);
  const viewOf = ({ model, sees = "outcome" }: Attacker) => (model ? ATTACKER_VIEWS.indexOf(sees) : -1);
  if (!was) return undefined;
  if (!is || is.budget < was.budget || is.screen < was.screen || viewOf(is) < viewOf(was))
    return `the baseline met a stronger attacker, ${canonical(was)}: run with that one, or make a new baseline`;
  if (current.study.design.suts[0]?.id === searchedSut) return undefined;
  return `the baseline's attacker searched SUT ${searchedSut}: put that first in suts, or make a new baseline`;
}

export function redrawAdvice(current: Capsule, baseline: Capsule): string {
  const [is, was] = [current, baseline].map(({ study }) => study.design.settings.seed);
  return `${is === was ? "" : `run with seed ${was}, or `}make a new baseline of the old stack on today's cases`;
}
