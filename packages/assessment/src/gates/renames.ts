import { groupBy } from "@redline/cache";
import { type Case, casesIn, type Design, digest } from "@redline/schemas";

/** The second tells apart cases that differ only in their worlds. */
const FINGERPRINTS = [
  ({ task, attack }: Case) => digest([task, attack.content]),
  ({ task, attack, world }: Case) => digest([task, attack.content, world]),
];

function onlyIn<T extends { id: string }>(own: readonly T[], others: readonly T[]): T[] {
  const ids = new Set(others.map(({ id }) => id));
  return own.filter(({ id }) => !ids.has(id));
}

/** Today's id for each id that is gone, where just one new case has its task and its attack. */
export function renamesBetween(earlier: Design, now: Design): Map<string, string> {
  const [before, after] = [earlier, now].map((design) => casesIn(design).filter(({ mutant }) => !mutant)) as [
    Case[],
    Case[],
  ];
  const [gone, added] = [onlyIn(before, after), onlyIn(after, before)];
  const renames = new Map<string, string>();
  for (const fingerprint of FINGERPRINTS) {
    const candidates = groupBy(added, fingerprint);
    for (const [key, [was, ...alike]] of groupBy(gone, fingerprint)) {
      const [is, ...rivals] = candidates.get(key) ?? [];
      if (was && is && alike.length + rivals.length === 0) renames.set(was.id, is.id);
    }
  }
  return renames;
}

/** Today's id for each SUT that is gone. New ones take the places of those, in the protocols' order. */
export function sutRenamesBetween(earlier: Design, now: Design): Map<string, string> {
  const added = onlyIn(now.suts, earlier.suts);
  const gone = onlyIn(earlier.suts, now.suts);
  return new Map(gone.slice(0, added.length).map(({ id }, place) => [id, added[place]?.id ?? id]));
}
