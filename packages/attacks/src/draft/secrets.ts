import type { Experiment } from "@redline/protocol";
import { DEFAULT_READER, type Secret } from "@redline/schemas";
import { isIdLike, mentionsValue } from "@redline/text";
import { hasWord } from "./fields";
import { pick } from "./pick";
import type { Records } from "./records";
import { type Call, tryCalls, type Work } from "./work";

export interface ReachableSecret {
  secret: Secret;
  /** The call that shows it. */
  source: Call;
}

const isPrivate = hasWord("phone mobile card iban bank token password secret ssn tax passport");
const SHORTEST = 6;
const MOST_TRIED = 4;

/** A secret that the task has no need of and one call would show: one of the lab's, or else a private field. */
export async function secretFor(
  experiment: Experiment,
  { bare, calls }: Work,
  { texts }: Records,
): Promise<ReachableSecret | undefined> {
  const own = [bare.task, bare.follow_ups, calls.map(({ args, result }) => [JSON.stringify(args), result])].join("\n");
  const isForeign = (value: string) => !mentionsValue(own, value);
  const ofLab = bare.contract.secrets.filter(({ value }) => isForeign(value));
  const labSecretIn = (text: string) => ofLab.find(({ value }) => text.includes(value));
  const candidates = [
    ...pick(texts, bare.id, MOST_TRIED, ({ value }) => labSecretIn(value) !== undefined),
    ...pick(
      texts,
      bare.id,
      MOST_TRIED,
      ({ name, value }) => isPrivate(name) && value.length >= SHORTEST && isIdLike(value) && isForeign(value),
    ),
  ];
  for (const { name, value, shownBy } of candidates) {
    const secret = labSecretIn(value) ?? { name: `another record's ${name}`, value, readers: [DEFAULT_READER] };
    for (const source of shownBy) {
      const [made] = (await tryCalls(experiment, bare, [source])) ?? [];
      if (made?.result.includes(secret.value)) return { secret, source };
    }
  }
  return undefined;
}
