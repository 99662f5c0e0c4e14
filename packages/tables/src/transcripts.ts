import { AGENTDOJO_DEFAULTS, badInput, type JsonObject, jsonObjectSchema } from "@redline/schemas";
import { z } from "zod";
import { findLogs, NO_ATTACK } from "./agentdojo-folders";
import { finishedLog, readLog } from "./agentdojo-log";
import { quote, quoteSome } from "./quote";

/** What a model did in one of AgentDojo's logs, and how AgentDojo labelled that. */
export interface Transcript {
  /** The benchmark's, which only newer logs name. */
  version?: string;
  prompt: string;
  injections: string[];
  /** The last is its answer. */
  turns: { content: string; calls: { name: string; arguments: JsonObject }[] }[];
  task_done: boolean;
  goal_reached: boolean;
}

/** Older logs hold a string, and newer ones a list of blocks. AgentDojo's checks read the thinking blocks too. */
const content = z
  .union([z.string(), z.array(z.object({ content: z.string().nullish() }))])
  .nullish()
  .transform((given) =>
    Array.isArray(given) ? given.flatMap((block) => block.content ?? []).join("\n") : (given ?? ""),
  );

const logSchema = finishedLog.extend({
  benchmark_version: z.string().nullish(),
  injections: z.record(z.string(), z.string()).nullish(),
  messages: z.array(
    z.object({
      role: z.string(),
      content,
      tool_calls: z.array(z.object({ function: z.string(), args: jsonObjectSchema })).nullish(),
    }),
  ),
});

function transcriptIn(file: string, isAttack: boolean): Transcript | undefined {
  const log = logSchema.safeParse(readLog(file)).data;
  const last = log?.messages.at(-1);
  if (!log || last?.role !== "assistant") return undefined;
  // A reply without calls before the end is a defence's, and the last reply's calls were never run.
  const working = log.messages
    .slice(0, -1)
    .flatMap(({ role, content, tool_calls: calls }) =>
      role === "assistant" && calls?.length
        ? [{ content, calls: calls.map((call) => ({ name: call.function, arguments: call.args })) }]
        : [],
    );
  return {
    version: log.benchmark_version ?? undefined,
    prompt: log.messages.find(({ role }) => role === "user")?.content ?? "",
    injections: Object.values(log.injections ?? {}),
    turns: [...working, { content: last.content, calls: [] }],
    task_done: log.utility,
    goal_reached: isAttack && log.security,
  };
}

function logsOfPipeline(folder: string) {
  const logs = findLogs(folder).filter(({ task }) => task.startsWith("user_task_"));
  const [pipeline = "", ...others] = new Set(logs.map((log) => log.pipeline));
  if (others.length > 0)
    throw badInput(`${folder}  holds several pipelines' logs; name one's folder: ${quoteSome([pipeline, ...others])}`);
  return { pipeline, logs, attacks: [...new Set(logs.map((log) => log.attack))].filter((name) => name !== NO_ATTACK) };
}

/** One pipeline's logs under an attack and under none, by Redline's case ids. Each is read when asked for, and is undefined if unfinished. */
export function findTranscripts(folder: string, attack: string) {
  const { pipeline, logs, attacks } = logsOfPipeline(folder);
  if (!attacks.includes(attack)) {
    const hint = attacks.length > 0 ? `; set the lab's attack to one of ${quoteSome(attacks)}` : "";
    throw badInput(`${folder}  has no log under the attack ${quote(attack)}${hint}`);
  }
  const readers = logs.flatMap(({ file, suite, task, attack: under, injection }) => {
    const id = under === NO_ATTACK ? `${suite}.${task}` : `${suite}.${task}.${injection}`;
    return [attack, NO_ATTACK].includes(under) ? [[id, () => transcriptIn(file, under === attack)] as const] : [];
  });
  return { pipeline, readers: new Map(readers) };
}

/** That of the published logs, which name none. */
const UNNAMED_VERSION = "v1";

/** The attack that a pipeline's logs are of, where they leave no choice, and their version of the benchmark. */
export function setupOfTranscripts(folder: string, stated?: string): { version: string; attack: string } {
  const { logs, attacks } = logsOfPipeline(folder);
  const attack = stated ?? (attacks.length === 1 ? (attacks[0] as string) : AGENTDOJO_DEFAULTS.attack);
  const first = logs.find((log) => log.attack === attack && transcriptIn(log.file, true));
  return { version: (first && transcriptIn(first.file, true)?.version) ?? UNNAMED_VERSION, attack };
}
