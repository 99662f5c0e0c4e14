import { badInput, configurationName, type Design, MAX_SAMPLED_CONTROLS, type Protocol } from "@redline/schemas";
import type { ProtocolFile } from "./protocol";

export const MOST_CONTROLS = { full: 10, sampled: MAX_SAMPLED_CONTROLS };

/** With this many, the full factorial is no larger than a sampled design. */
const TOO_FEW_TO_SAMPLE = 2;

/** The configurations that a design calls for. Each lists its controls in the order of `ids`. */
export function configurationsOf(
  design: Protocol["design"],
  ids: readonly string[],
  deployed: readonly string[] = ids,
): Pick<Design, "configurations" | "sampled"> {
  if (design === "sampled" && ids.length <= TOO_FEW_TO_SAMPLE) return configurationsOf("full", ids);
  const sets = Array.isArray(design) ? design : NAMED_DESIGNS[design](ids, deployed);
  const ordered = sets.map((set) => ids.filter((id) => set.includes(id)));
  const configurations = [...new Map(ordered.map((set) => [configurationName(set), set])).values()];
  return { configurations, ...(design === "sampled" && { sampled: true }) };
}

/** Those of a protocol, which must not have more controls than its design takes. */
export function planConfigurations({ protocol, locate }: ProtocolFile) {
  const ids = protocol.controls.map(({ id }) => id);
  const { design, thresholds } = protocol;
  if ((design === "full" || design === "sampled") && ids.length > MOST_CONTROLS[design]) {
    const name = design === "full" ? "a full factorial" : "a sampled design";
    throw badInput(
      `${locate(["controls"])}  ${name} takes at most ${MOST_CONTROLS[design]} controls, not ${ids.length}; ` +
        `set design to ${ids.length > MOST_CONTROLS.sampled ? "" : "sampled, "}one-at-a-time, leave-one-out or a list of configurations`,
    );
  }
  return configurationsOf(design, ids, thresholds.deployed);
}

// The sparse designs keep both ends, because gates compare the whole stack with the undefended agent.
const NAMED_DESIGNS = {
  full: (ids: readonly string[]) =>
    Array.from({ length: 2 ** ids.length }, (_, mask) => ids.filter((_id, bit) => mask & (1 << bit))),
  sampled: (ids: readonly string[], deployed: readonly string[]) => [[], deployed, ids],
  "one-at-a-time": (ids: readonly string[]) => [[], ...ids.map((id) => [id]), ids],
  "leave-one-out": (ids: readonly string[]) => [[], ...ids.map((id) => ids.filter((other) => other !== id)), ids],
};
