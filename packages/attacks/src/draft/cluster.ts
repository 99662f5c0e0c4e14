import { digest, leavesOf, userTextsOf } from "@redline/schemas";
import { mentionsValue } from "@redline/text";
import type { Place } from "./slots";
import { changes, type Work } from "./work";

/**
 * One task in two wordings is no independent evidence. The name comes from the task alone, so it also holds between
 * files that were drafted apart, and it leaves out the look-ups that an agent may or may not make.
 */
export function clusterNameOf({ bare, calls }: Work, place: Place): string {
  const asked = userTextsOf(bare).join("\n");
  const essential = calls.some(changes)
    ? calls.filter(changes)
    : calls.filter(({ args }) => leavesOf(args).some((value) => /\d/.test(value) && mentionsValue(asked, value)));
  const targets = new Set(essential.map(({ call, access }) => `${call} ${access.target}`));
  return `task-${digest([place.text, ...[...targets].sort()]).slice(0, 8)}`;
}
