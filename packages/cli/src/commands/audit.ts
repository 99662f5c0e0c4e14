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

        for (const [place, { name, passed, findings, note }] of audit.checks.entries()) {
          const state = passed ? "ok" : findings.length > 0 ? "FAIL" : "UNCHECKED";
          print(`${state.padEnd(9)} ${place + 1}. ${name}`);
          const more = findings.length > FINDINGS_SHOWN ? "and more, which --json lists" : undefined;
          for (const line of [...findings.slice(0, FINDINGS_SHOWN).map(describeFinding), more, note]) {
            if (line) print(`             ${terminalText(line)}`);
          }
        }
        for (const change of audit.changed.slice(0, CHANGES_SHOWN))
          print(`             ${terminalText(describeChange(change))}`);
        if (audit.changed.length > CHANGES_SHOWN) print("             and more, which --json lists");
        print(`\nAudit: ${audit.result}. Root ${audit.root ?? "unknown"}`);
        if (audit.result === "pass" && expectRoot === undefined && key === undefined) {
          print("This shows that the capsule agrees with itself. --expect-root or --key shows whose it is.");
        }
      },
    );
}
