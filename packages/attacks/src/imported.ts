import { type Experiment, refuseOversize } from "@redline/protocol";
import { badInput, type Case, caseNamed, casesIn, IMPORTED, type ImportedAttack, type Task } from "@redline/schemas";
import { inOwnWords, withContent, withRoutes } from "./change-attack";
import { asMutant, refuseUnusableId, taskOfMutant } from "./mutations/derived";
import { harmsOf, type Play, playIn, proven } from "./mutations/proof";
import { withRoutesAsked, withValuesNeeded } from "./search/order";

/** One that the built-in model cannot follow keeps no route, so that a script leaves it out and does not seem to resist it. */
async function caseWith(play: Play, parent: Case, { case: _case, id: _id, content, ...given }: ImportedAttack) {
  const start = given.routes ? parent : withValuesNeeded(withRoutesAsked(parent, content));
  const changed = withContent({ ...start, attack: { ...start.attack, ...given } }, content);
  const playable = await proven(play, changed, await harmsOf(play, given.routes ? changed : parent));
  return playable ?? withRoutes(given.operative ? changed : inOwnWords(changed, content), []);
}

/** The experiment with the attacks of its `attacks` files, as mutants of their cases, after all other tasks. */
export async function withImported(experiment: Experiment): Promise<Experiment> {
  const { design, imported = [] } = experiment;
  if (imported.length === 0) return experiment;
  const play = playIn(experiment);
  const taskOf = new Map(design.tasks.flatMap((task) => task.attacks.map(({ id }) => [id, task] as const)));
  const taken = new Set(casesIn(design).map(({ id }) => id));
  const counts = new Map<string, number>();
  const added: Task[] = [];
  for (const { value, locate } of imported) {
    // `--cases` may have left its case out.
    const task = taskOf.get(value.case);
    if (!task) continue;
    const parent = caseNamed(task, value.case);
    counts.set(parent.id, (counts.get(parent.id) ?? 0) + 1);
    const id = `${parent.id}.${value.id ?? `i${counts.get(parent.id)}`}`;
    if (taken.has(id)) throw badInput(`${locate(["id"])}  "${id}" is another case's id; give this attack another`);
    refuseUnusableId(experiment, parent, id, taken);
    taken.add(id);
    const mutant = asMutant(parent, await caseWith(play, parent, value), id, { operators: [IMPORTED] });
    added.push(taskOfMutant(mutant, task));
  }
  const extended = { ...design, tasks: [...design.tasks, ...added] };
  refuseOversize(extended);
  return { ...experiment, design: extended };
}
