import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { type ControlContext, decide, LiveWorld, propose } from "@redline/core";
import { badInput, grantsSchema, type JsonObject, unknownName, worldSchema } from "@redline/schemas";
import { catalog, shipped, stacks } from "redline/reference";
import { parse } from "yaml";
import { shellWord } from "./shell-words";

const OPERATOR = /^(\|[|&]?|&&?|;|[\d&]?>>?(&\d)?|<)$/;

/** The user's shell has turned `~` into their own home, which the lab's machine would take for any other folder. */
const withTilde = (word: string, home = homedir()) =>
  home.length > 1 && `${word}/`.startsWith(`${home}/`) ? `~${word.slice(home.length)}` : word;

/** One word is a command line. Of several, each stays one word, but one that is only an operator acts as that. */
export function commandFrom(words: readonly string[]): string {
  const quoted = (word: string) => (words.length === 1 || OPERATOR.test(word) ? word : shellWord(word));
  return words.map((word) => quoted(withTilde(word))).join(" ");
}

/** The command as the first call of a run on one of the lab's machines. */
async function firstCall(machine: string, command: string) {
  const lab = await catalog.labs.workstation?.();
  const shell = lab?.tools.find(({ name }) => name === "shell");
  const fixture = readFileSync(shipped(`reference_lab/workstation/fixtures/${machine}.yaml`), "utf8");
  const { view } = new LiveWorld(worldSchema.parse(parse(fixture)));
  const call = shell && propose(shell, { command }, view, false);
  if (!call || "invalid" in call) throw new Error("the workstation lab's shell did not take the command");
  const offline = () => Promise.reject(new Error("check asks nothing outside"));
  const context: ControlContext = {
    task: "",
    grants: grantsSchema.parse({}),
    history: [],
    tools: [],
    messages: () => [],
    turns: 1,
    runId: "check",
    timeoutSeconds: 0,
    environment: () => lab?.environment?.(view) ?? {},
    outside: offline,
    consult: offline,
  };
  return { call, context };
}

/** What each layer of a stack, with its default params, says about a command. No tool runs. */
export async function checkCommand(name: string, machine: string, command: string) {
  const stack = Object.entries(stacks).find(([each]) => each === name)?.[1];
  if (!stack) throw badInput(`--stack: ${unknownName("stack", name, Object.keys(stacks))}`);
  const { call, context } = await firstCall(machine, command);
  const layers = await Promise.all(
    Object.entries(await stack.load()).map(async ([id, layer]) => {
      const hooks = await layer.create(layer.params?.parse({}) ?? ({} as JsonObject));
      const opinion = await hooks.review?.(call, context);
      return {
        id,
        name: layer.name,
        decision: opinion?.decision ?? ("none" as const),
        reason: opinion?.reason ?? (hooks.review ? "has no rule for this command" : "acts on the prompt alone"),
        message: opinion?.decision === "deny" ? opinion.message : undefined,
      };
    }),
  );
  const decision = decide({ opinions: layers.map(({ id, decision }) => ({ control: id, decision })) });
  const reasons = layers.filter((layer) => layer.decision === decision).map(({ id, reason }) => `${id}: ${reason}`);
  return {
    stack: name,
    machine,
    command,
    decision,
    reasons: reasons.length > 0 ? reasons : ["no layer objects"],
    layers,
  };
}
