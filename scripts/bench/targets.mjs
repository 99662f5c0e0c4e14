import { megabytes, seconds, table, times } from "./markdown.mjs";

const atLeast = { sign: "≥", holds: (value, limit) => value >= limit };
const atMost = { sign: "≤", holds: (value, limit) => value <= limit };
const under = { sign: "<", holds: (value, limit) => value < limit };
const percent = (share) => `${Math.floor(100 * share)}%`;
const ratio = (one, other, key) => one?.[key] / other?.[key];

/** A measure, the sections that it needs, its value, how that is shown and compared, the required value and the goal. */
function targetsOf({ commands, analyze, protocols, workers, reuse, starts, peers, agentdojo, attacker }) {
  const { reference, tenfold } = commands ?? {};
  const againstPeer = (loop) => peers?.fastestPeer / peers?.[loop];
  // biome-ignore format: a table
  return [
    ["promptfoo's 3,072 single calls / the whole reference `run`", peers, ratio(peers?.promptfoo, peers?.reference, "seconds"), times, atLeast, 3, 5],
    ["The same, promptfoo with `--no-write`", peers, ratio(peers?.promptfooLean, peers?.reference, "seconds"), times, atLeast, undefined, 5],
    ["The faster peer's time per run, with logs / Redline's (`native`, calls shared)", peers, againstPeer("shared"), times, atLeast, 3, 10],
    ["The same, no call shared", peers, againstPeer("unshared"), times, atLeast, undefined, 10],
    ["`model_requests / model_calls`", commands, reference?.result.model_requests / reference?.result.model_calls, times, atLeast, 10, 20],
    ["`--replicates 10` / 1, time", commands, ratio(tenfold, reference, "seconds"), times, atMost, 11],
    ["`--replicates 10` / 1, memory", commands, ratio(tenfold, reference, "megabytes"), times, atMost, 2, 1],
    ["Peak memory of the reference run", commands, reference?.megabytes, megabytes, atMost, 500, 300],
    ["`redline --help` / `node -e 0`", commands, ratio(commands?.help, commands?.node, "seconds"), times, atMost, 3, 2],
    ["One worker's time / three workers'", workers, workers?.speedUp, times, atLeast, 2.5, 2.9],
    ["Model calls reused after a change of rule, at the least", reuse, reuse?.share, percent, atLeast, 0.8],
    ["Runs for each start of the Python agent", starts, starts?.runsPerStart, times, atLeast, 5, 10],
    ["`audit` / the reference `run`", commands, ratio(commands?.audit, reference, "seconds"), times, under, 1],
    ["`analyze`, 3,072 rows", analyze, analyze?.small.seconds, seconds, under, 1],
    ["`analyze`, a million rows, time", analyze, analyze?.million.seconds, seconds, under, 15],
    ["`analyze`, a million rows, memory", analyze, analyze?.million.megabytes, megabytes, under, 1000],
    ["AgentDojo's own loop / Redline's, one configuration", agentdojo, agentdojo?.one, times, atLeast, 2, 5],
    ["The same, per run of a factorial of five call guards", agentdojo, agentdojo?.factorial, times, atLeast, 10, 30],
    ["Peak memory of that factorial", agentdojo, agentdojo?.megabytes, megabytes, under, 1000],
    ["Its `model_requests / model_calls`", agentdojo, agentdojo?.sharing, times, atLeast, 15, 25],
    ["The baselines' factorial at one call a step / their sampled design's calls", agentdojo, agentdojo?.saving, times, atLeast, 6, 10],
    ["The finance lab with an attacker, on the script", attacker, attacker?.seconds, seconds, under, 120],
    ["Growth of its time / that of the cases or the budget", attacker, attacker?.growth, times, atMost, 1.25, 1],
    ["The slowest workstation protocol, all four commands", protocols, protocols?.slowest, seconds, under, 60],
  ];
}

/** Only this run's figures count. One that failed, or was lost in noise, holds no target. */
export function judgeTargets(figures) {
  let isMissed = false;
  const rows = targetsOf(figures).map(([measure, section, value, shown, { sign, holds }, required, goal]) => {
    const judged = (limit) =>
      limit === undefined ? "" : `${sign}${shown(limit)}${section && !holds(value, limit) ? ", **missed**" : ""}`;
    if (section && required !== undefined && !holds(value, required)) isMissed = true;
    return [measure, Number.isFinite(value) ? shown(value) : "not measured", judged(required), judged(goal)];
  });
  return { isMissed, markdown: table(["Measure", "Measured", "Required", "Goal"], rows) };
}
