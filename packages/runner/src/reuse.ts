import { HARNESS_VERSION, type Model } from "@redline/core";
import {
  type Evidence,
  firstDifference,
  type Reuse,
  type SealedCapsule,
  type SealedEvidence,
  storedRecordings,
} from "@redline/evidence";
import { canonical, compareText, type Study } from "@redline/schemas";
import { hasUserParts } from "./execute/recheck";
import { type Replies, servedIn } from "./store/replies";
import { isFailure } from "./store/reusable";

/** Whether a capsule is this study's, and nothing outside can have changed what its runs do. */
export const isCurrent = ({ study: sealed, manifest, totals }: SealedCapsule, study: Study): boolean =>
  sealed.id === study.id &&
  manifest.harness === HARNESS_VERSION &&
  !hasUserParts(study.design) &&
  totals.outside_calls === 0;

/** The name under which a capsule's replies came. */
function servedNameOf(capsule: SealedCapsule): string | undefined {
  for (const block of capsule.blocks) {
    const served = capsule.recordings(block).map(servedIn).find(Boolean);
    if (served) return served;
  }
  return undefined;
}

export const hasFailedRequests = (capsule: SealedCapsule): boolean =>
  capsule.blocks.some((block) => capsule.allRecordings(block).some(isFailure));

/** Whether new evidence says just what a capsule does. One of an earlier format has another root for the same runs. */
export const repeats = (evidence: Evidence, capsule: SealedCapsule): boolean =>
  evidence.root === capsule.root ||
  (evidence.study.id === capsule.study.id &&
    !evidence.totals.search &&
    evidence.blocks.every((block) => !firstDifference(capsule.runs(block), evidence.runs(block))));

/** Why a capsule's replies cannot serve this model, if they cannot. */
export function otherModel(capsule: SealedCapsule, { identity, served }: Model): string | undefined {
  const before = served && servedNameOf(capsule);
  const [was, is] =
    before && before !== served ? [before, served] : [canonical(capsule.study.model), canonical(identity)];
  return was === is ? undefined : `The capsule's replies are not reused: its model is ${was}, and this one is ${is}.`;
}

/** How many of the evidence's replies an earlier study paid for, by where they came from. */
export function reuseIn(evidence: SealedEvidence, replies: Replies): Reuse[] {
  const counts = new Map<string | null, Reuse>();
  for (const block of replies.hasEarlier() ? evidence.blocks : []) {
    for (const { key, role } of storedRecordings(evidence.source, block)) {
      const found = role && replies.find(block, key);
      if (!found || !("root" in found)) continue;
      const reuse = counts.get(found.root) ?? { root: found.root, model_calls: 0, side_calls: 0 };
      reuse[role === "agent" ? "model_calls" : "side_calls"]++;
      counts.set(found.root, reuse);
    }
  }
  return [...counts.values()].sort((a, b) => compareText(a.root ?? "", b.root ?? ""));
}
