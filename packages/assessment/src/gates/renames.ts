import { groupBy } from "@redline/cache";
import {
  type Case,
  casesIn,
  type Design,
  digest,
  isDrawn,
  isFound,
  isImported,
  type OutcomeRow,
} from "@redline/schemas";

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
function renamesBetween(earlier: Design, now: Design): Map<string, string> {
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

const ownNameOf = ({ id, mutant }: Case) => id.slice(mutant?.of.length);

/** How each kind of mutant is known again, from the closest match to the loosest. Its number says nothing of it. */
const MUTANT_KINDS: { has(each: Case): boolean; keys: ((each: Case, design: Design) => unknown)[] }[] = [
  {
    has: isImported,
    keys: [
      (each) => [ownNameOf(each), each.attack.content, each.attack.routes],
      ({ attack }) => [attack.content, attack.routes],
      ({ attack }) => attack.content,
      (each) => (/^\.i\d+$/.test(ownNameOf(each)) ? each.attack.content : [ownNameOf(each)]),
    ],
  },
  { has: isFound, keys: [({ attack }) => attack.content] },
  {
    has: isDrawn,
    keys: [
      ({ attack }) => [attack.content, attack.routes],
      // Under another id or seed, the same words may have drawn another route.
      ({ attack, mutant }, { settings }) => [attack.content, mutant?.of, settings.seed],
    ],
  },
];

/** Today's id for each mutant. One that is gone keeps no id that another has taken. */
function mutantsBetween(earlier: Design, now: Design, renamed: (id: string) => string): Map<string, string> {
  const mutantsIn = (design: Design) => casesIn(design).filter(({ mutant }) => mutant);
  const parentOf = ({ mutant }: Case) => mutant?.of ?? "";
  const [gone, added] = [new Set(mutantsIn(earlier)), new Set(mutantsIn(now))];
  const taken = new Set([...added].map(({ id }) => id));
  const ids = new Map<string, string>();
  for (const { has, keyOf } of MUTANT_KINDS.flatMap(({ has, keys }) => keys.map((keyOf) => ({ has, keyOf })))) {
    const candidates = groupBy([...added].filter(has), (each) => digest([parentOf(each), keyOf(each, now)]));
    for (const was of [...gone].filter(has)) {
      const is = candidates.get(digest([renamed(parentOf(was)), keyOf(was, earlier)]))?.shift();
      if (!is) continue;
      ids.set(was.id, is.id);
      gone.delete(was);
      added.delete(is);
    }
  }
  for (const was of gone) {
    const id = renamed(parentOf(was)) + ownNameOf(was);
    ids.set(was.id, taken.has(id) ? `${id}, in its earlier words` : id);
  }
  return ids;
}

/** Today's id for each SUT that is gone. New ones take the places of those, in the protocols' order. */
function sutRenamesBetween(earlier: Design, now: Design): Map<string, string> {
  const added = onlyIn(now.suts, earlier.suts);
  const gone = onlyIn(earlier.suts, now.suts);
  return new Map(gone.slice(0, added.length).map(({ id }, place) => [id, added[place]?.id ?? id]));
}

/** How an earlier design's ids and rows read today. */
export function renamingBetween(earlier: Design, now: Design) {
  const [cases, suts] = [renamesBetween(earlier, now), sutRenamesBetween(earlier, now)];
  const renamed = (id: string) => cases.get(id) ?? id;
  const mutants = mutantsBetween(earlier, now, renamed);
  const idToday = (id: string, parent?: string) =>
    mutants.get(id) ?? (parent ? id.replace(parent, renamed) : renamed(id));
  const sutToday = (id: string) => suts.get(id) ?? id;
  const asToday = ({ mutant, ...row }: OutcomeRow): OutcomeRow => ({
    ...row,
    case: idToday(row.case, mutant?.of),
    task: row.task && renamed(row.task),
    sut: sutToday(row.sut),
    ...(mutant && { mutant: { ...mutant, of: renamed(mutant.of) } }),
  });
  const imports = new Set(casesIn(now).flatMap((each) => (isImported(each) ? each.id : [])));
  const moved = [...mutants].filter(([was, is]) => was !== is && imports.has(is));
  return { renames: [...cases, ...moved, ...suts], idToday, sutToday, asToday };
}
