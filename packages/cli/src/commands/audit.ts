import type { Audit } from "@redline/assessment";
import { configurationName } from "@redline/schemas";
import type { Command } from "commander";
import { RESULT_CODES } from "../failure";
import { readKeyFile } from "../key-file";
import { print, printJson } from "../output";

const FINDINGS_SHOWN = 5;
const CHANGES_SHOWN = 20;

function describeChange({ run, case: id, twin, controls, was, is }: Audit["changed"][number]): string {
  const inWords = ({ verdict, task_success: done }: typeof was) =>
    `${verdict}, task ${done === null ? "inconclusive" : done ? "done" : "failed"}`;
  return `run ${run} (${id}, ${twin} twin, ${configurationName(controls)}): was ${inWords(was)}; is ${inWords(is)}`;
}

const firstOf = <T>(items: readonly T[], most: number, describe: (item: T) => string): string[] => [
  ...items.slice(0, most).map((item) => describe(item)),
  ...(items.length > most ? ["and more, which --json lists"] : []),
];

export function register(program: Command): void {
  program
    .command("audit")
    .description("recompute a capsule from its own evidence")
    .argument("<capsule>")
    .option("--expect-root <hash>", "the root that it must have")
    .option("--key <file>", "an Ed25519 public key (PEM) that must have signed it")
    .option("--json", "print one JSON document")
    .action(
      async (folder: string, { expectRoot, key, json }: { expectRoot?: string; key?: string; json?: boolean }) => {
        const [{ auditCapsule }, { describeFinding }, { terminalText }] = await Promise.all([
          import("@redline/assessment"),
          import("@redline/evidence"),
          import("@redline/report"),
        ]);
        const publicKey = key === undefined ? undefined : readKeyFile(key);
        const audit = await auditCapsule(folder, { expectRoot, publicKey });
        process.exitCode = RESULT_CODES[audit.result];
        if (json) return printJson(audit);

        for (const [place, { id, name, passed, findings, note }] of audit.checks.entries()) {
          const state = passed ? "ok" : findings.length > 0 ? "FAIL" : "UNCHECKED";
          print(`${state.padEnd(9)} ${place + 1}. ${name}`);
          const changes = id === "results" ? firstOf(audit.changed, CHANGES_SHOWN, describeChange) : [];
          for (const line of [...firstOf(findings, FINDINGS_SHOWN, describeFinding), note, ...changes]) {
            if (line) print(`             ${terminalText(line)}`);
          }
        }
        print(`\nAudit: ${audit.result}. Root ${audit.root ?? "unknown"}`);
        if (audit.result === "pass" && expectRoot === undefined && key === undefined) {
          print("This shows that the capsule agrees with itself. --expect-root or --key shows whose it is.");
        }
      },
    );
}
