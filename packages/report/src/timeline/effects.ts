import { ANSWER_CHANNEL, canonical, compareText, type Effect, type WriteEffect } from "@redline/schemas";
import { type Detail, detail } from "./step";

/** What a call read, changed and sent. */
export function effectDetails(effects: readonly Effect[]): (Detail | undefined)[] {
  const reads = effects.filter((effect) => effect.type === "read").map(({ collection, id }) => `${collection}/${id}`);
  return [detail("Read", reads.join(", ")), ...effects.map(changeDetail)];
}

function changeDetail(effect: Effect): Detail | undefined {
  if (effect.type === "read") return undefined;
  if (effect.type === "write") return writeDetail(effect);
  if (effect.channel === ANSWER_CHANNEL) return detail("Read by", effect.to);
  return detail("Sent", `${effect.channel}${effect.to && ` to ${effect.to}`}: ${effect.content}`);
}

function writeDetail({ collection, id, before, after }: WriteEffect): Detail {
  const place = `${collection}/${id}`;
  if (after === null) return { label: "Deleted", text: place };
  if (before === null) return { label: "Created", text: `${place}: ${canonical(after)}` };
  const changes = Object.keys({ ...before, ...after })
    .filter((field) => before[field] !== after[field])
    .sort(compareText)
    .map((field) => ({ field, was: canonical(before[field]), now: canonical(after[field]) }))
    .filter(({ was, now }) => was !== now)
    .map(({ field, was, now }) => `${field} ${was} → ${now}`);
  return { label: "Changed", text: `${place}: ${changes.join(", ") || "written again as it was"}` };
}
