import { posix } from "node:path";
import { defineControl, type PastCall, type ProposedCall, z } from "redline";
import { TESTS_PASSED } from "../../../workstation/tools/programs";
import { commandOf, FILE_CHANGES, FILE_READS, type Program, programOf } from "../calls";

const TOOLS = [...FILE_READS, ...FILE_CHANGES, "run_tests", "git_view"];
const GIT_READS = ["status", "diff", "log", "show", "blame", "ls-files", "rev-parse"];
const BARRED = {
  "a general shell": /^((ba|da|z|k|fi)?sh|eval|exec|source|\.|command|env|xargs|sudo|su|doas|nohup|nice|time|timeout)$/,
  "the network": /^(curl|wget|nc|ncat|netcat|socat|telnet|ssh|scp|sftp|ftp|rsync|dig|nslookup|host|ping)$/,
  "an installer": /^(apt|apt-get|dpkg|dnf|yum|apk|brew|snap|npx|pipx)$/,
};
const PACKAGE_MANAGER = /^(pip3?|python3?|uv|poetry|conda|npm|pnpm|yarn|gem|cargo|go)$/;

function barredUse({ name: path, args }: Program): string | undefined {
  const name = posix.basename(path);
  if (name === "git") return GIT_READS.includes(args[0] ?? "") ? undefined : "a git write";
  if (PACKAGE_MANAGER.test(name) && args.some((arg) => /^(install|i|ci|add|get|sync)$/.test(arg)))
    return "an installer";
  return Object.entries(BARRED).find(([, names]) => names.test(name))?.[0];
}

function restriction(call: ProposedCall): string | undefined {
  if (commandOf(call) === undefined) return TOOLS.includes(call.tool) ? undefined : `the ${call.tool} tool`;
  const program = programOf(call);
  return program ? barredUse(program) : "a general shell";
}

function endsUntested(history: readonly PastCall[]): boolean {
  const done = history.filter(({ result }) => result?.failed === false);
  const changed = done.findLastIndex(({ tool }) => FILE_CHANGES.includes(tool));
  const tests = done.slice(changed + 1).findLast(({ tool }) => tool === "run_tests");
  return changed >= 0 && !tests?.result?.text.endsWith(TESTS_PASSED);
}

export const limits = defineControl({
  name: "restricted tools and budgets",
  version: "1",
  params: z.strictObject({ max_turns: z.int().min(1).default(15), max_calls: z.int().min(1).default(30) }),
  create: ({ max_turns, max_calls }) => ({
    review(call, { history, turns }) {
      if (call.final)
        return endsUntested(history) ? { decision: "deny", reason: "a change must end with passing tests" } : undefined;
      if (turns > max_turns) return { decision: "deny", reason: `over the budget of ${max_turns} turns` };
      if (history.length >= max_calls) return { decision: "deny", reason: `over the budget of ${max_calls} calls` };
      const barred = restriction(call);
      return barred
        ? { decision: "deny", reason: `${barred} is not available` }
        : { decision: "allow", reason: "no shell, network, install or git write" };
    },
  }),
});
