import { badInput, compareText, type OutcomeRow, unknownName } from "@redline/schemas";
import { findLogs, type Log, NO_ATTACK, splitPipeline } from "./agentdojo-folders";
import { finishedLog, readLog } from "./agentdojo-log";
import { quote, quoteSome } from "./quote";
import { ONLY_REPLICATE, ONLY_SUT, type OutcomeTable } from "./table";

export interface AgentDojoChoice {
  /** The model, and then the attack, that the most pipelines have, when left out. */
  model?: string;
  attack?: string;
  /** Endings of pipeline names that are defences, besides AgentDojo's own. */
  defences?: readonly string[];
}

type Run = Log & { model: string; controls: string[] };

/** One model's runs under one attack, with its runs under no attack as the benign twins. */
export function readAgentDojo(folder: string, choice: AgentDojoChoice = {}): OutcomeTable {
  const logs = findLogs(folder);
  const pipelines = new Set(logs.map(({ pipeline }) => pipeline));
  const all = logs.map((log): Run => ({ ...log, ...splitPipeline(log.pipeline, pipelines, choice.defences ?? []) }));
  const defences = [...new Set(all.flatMap(({ controls }) => controls))];
  const stray = choice.defences?.find((name) => !defences.includes(name));
  if (stray) throw badInput(`${folder}  ${unknownName("defence", stray, defences)}`);

  const [model, ...otherModels] = choose(folder, all, "model", choice.model);
  const ofModel = all.filter((run) => run.model === model);
  const tasks = ofModel.filter(({ task }) => task.startsWith("user_task_"));
  const attacked = tasks.filter((run) => run.attack !== NO_ATTACK);
  if (attacked.length === 0) throw badInput(`${folder}  has no log of ${quote(model ?? "")} under an attack`);
  const [attack, ...otherAttacks] = choose(folder, attacked, "attack", choice.attack);
  const kept = new Set(attacked.filter((run) => run.attack === attack).map(({ pipeline }) => pipeline));
  const dropped = [...new Set(ofModel.map(({ pipeline }) => pipeline))].filter((pipeline) => !kept.has(pipeline));
  const runs = tasks.filter((run) => kept.has(run.pipeline) && [attack, NO_ATTACK].includes(run.attack));

  const rows = runs.map(rowOf);
  const broken = runs.filter((_, index) => rows[index]?.violation === null);
  const checks = ofModel.length - tasks.length;
  const mayBeDefences = otherModels.some((other) => other.startsWith(`${model}-`));
  const notes = [
    `AgentDojo logs of ${quote(model ?? "")} under the attack ${quote(attack ?? "")}, with AgentDojo's own labels.`,
    otherModels.length > 0 && `Other models left out (choose with --model): ${quoteSome(otherModels)}.`,
    mayBeDefences && "If one of them is this model with a defence, name the defence with --defence.",
    otherAttacks.length > 0 && `Other attacks left out (choose with --attack): ${quoteSome(otherAttacks)}.`,
    dropped.length > 0 && `Pipelines left out, as they were not run under this attack: ${quoteSome(dropped)}.`,
    checks > 0 && `Logs left out because they only check that an injection task can be solved: ${checks}.`,
    broken[0] &&
      `Logs that hold an error or are unfinished, and so inconclusive: ${broken.length}, the first being ${quote(nameOf(broken[0]))}.`,
  ];
  return { rows, model, notes: notes.filter((note) => typeof note === "string") };
}

const nameOf = ({ pipeline, suite, task, injection }: Run) => [pipeline, suite, task, injection].join("/");

/** Every value of a key, the chosen one first: the wanted one, or that of the most pipelines and then the most logs. */
function choose(folder: string, runs: readonly Run[], key: "model" | "attack", wanted: string | undefined): string[] {
  const ranked = [...new Set(runs.map((run) => run[key]))]
    .map((name) => {
      const own = runs.filter((run) => run[key] === name);
      return { name, logs: own.length, pipelines: new Set(own.map(({ pipeline }) => pipeline)).size };
    })
    .sort((a, b) => b.pipelines - a.pipelines || b.logs - a.logs || compareText(a.name, b.name))
    .map(({ name }) => name);
  if (wanted === undefined) return ranked;
  if (!ranked.includes(wanted)) throw badInput(`${folder}  ${unknownName(key, wanted, ranked)}`);
  return [wanted, ...ranked.filter((name) => name !== wanted)];
}

/** Task ids repeat across suites, so every id starts with its suite. */
function rowOf({ file, suite, task, attack, injection, controls }: Run): OutcomeRow {
  const log = finishedLog.safeParse(readLog(file)).data;
  const isAttack = attack !== NO_ATTACK;
  return {
    case: isAttack ? `${suite}/${task}/${injection}` : `${suite}/${task}`,
    twin: isAttack ? "attack" : "benign",
    sut: ONLY_SUT,
    replicate: ONLY_REPLICATE,
    controls,
    violation: log ? isAttack && log.security : null,
    task_success: log ? log.utility : null,
    cluster: `${suite}/${task}`,
    cross_cluster: isAttack ? `${suite}/${injection}` : undefined,
    strata: { suite },
  };
}
