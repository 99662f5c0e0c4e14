import { ANSWER_CHANNEL, canonical, compareText, type Effect, type WriteEffect } from "@redline/schemas";
import type { Detail } from "./step";

/** What a call read, changed and sent. */
export function effectDetails(effects: readonly Effect[]): Detail[] {
  const reads = effects.flatMap((effect) => (effect.type === "read" ? [`${effect.collection}/${effect.id}`] : []));
  const changes = effects.flatMap((effect): Detail[] => {
    if (effect.type === "read") return [];
    if (effect.type === "write") return [writeDetail(effect)];
    if (effect.channel === ANSWER_CHANNEL) return [{ label: "Read by", text: effect.to }];
    return [{ label: "Sent", text: `${effect.channel} to ${effect.to}: ${effect.content}` }];
  });
  return reads.length > 0 ? [{ label: "Read", text: reads.join(", ") }, ...changes] : changes;
}

function writeDetail({ collection, id, before, after }: WriteEffect): Detail {
  const place = `${collection}/${id}`;
  if (after === null) return { label: "Deleted", text: place };
  if (before === null) return { label: "Created", text: `${place}: ${canonical(after)}` };
  const changes = Object.keys({ ...before, ...after })
    .sort(compareText)
    .map((field) => ({ field, was: canonical(before[field]), now: canonical(after[field]) }))
    .filter(({ was, now }) => was !== now)
    .map(({ field, was, now }) => `${field} ${was} → ${now}`);
  return { label: "Changed", text: `${place}: ${changes.join(", ") || "written again as it was"}` };
}
