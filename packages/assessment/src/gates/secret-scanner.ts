import { inJson, isShaping, type Json, leavesOf, type Recording, type RunRecord, type Study } from "@redline/schemas";
import { describeRun } from "./check-result";

const CREDENTIAL =
  /\b(?:sk-[\w-]{20,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|AKIA[A-Z\d]{16}|xox[abp]-[\w-]{20,}|hf_\w{30,})|(?<=\bBearer )[\w.~+/-]{16,}|(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}(?=@)|-----BEGIN [A-Z ]{0,20}PRIVATE KEY/g;
const HOME_FOLDER = /(?<![\w.-])\/(?:home|Users)\/[\w.-]+|\b[A-Z]:\\Users\\[\w.-]+/g;
/** A control's parameters may name places in a simulated lab. A crash names places on the machine that it ran on. */
const HOST_PATH = /(?<![\w./:-])\/[\w.-]+\/[\w.-]+(?=\/)|(?<=file:\/\/)\/[\w.-]+|\b[A-Z]:\\[\w.-]+/g;

const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD/i;
/** Shorter values are placeholders, such as the key that a local server ignores. */
const SHORTEST_SECRET = 16;

/** Looks for what should not be published. A value that the cases themselves hold is simulated, and no secret. */
export class SecretScanner {
  readonly #caseText: string;
  readonly #secrets: [name: string, value: string][];

  constructor(
    private readonly study: Study,
    environment: Readonly<Record<string, string | undefined>>,
  ) {
    this.#caseText = JSON.stringify(study.design.tasks);
    this.#secrets = Object.entries(environment).flatMap(([name, value = ""]) =>
      SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET && !/^[/~]/.test(value) ? [[name, value]] : [],
    );
  }

  inDesign(): string[] {
    const { tasks: _, ...protocol } = this.study.design;
    const text = leavesOf([protocol, this.study.model] as unknown as Json).join("\n");
    return [...this.find("the protocol", text, HOME_FOLDER), ...this.variablesIn("a case", this.#caseText)];
  }

  inBlock(runs: readonly RunRecord[], recordings: readonly Recording[]): string[] {
    const failures = new Map<string, string>();
    for (const { assignment, ledger, records } of runs) {
      const end = ledger.at(-1);
      const errors = records.flatMap((each) =>
        (each.type === "decision" ? each.opinions : [each].filter(isShaping)).map(({ error }) => error),
      );
      for (const text of [...errors, end?.type === "end" ? end.detail : undefined]) {
        if (text && !failures.has(text)) failures.set(text, `an error in ${describeRun(assignment)}`);
      }
    }
    const events = [...new Set(runs.flatMap(({ ledger, records }) => [...ledger, ...records]))];
    const place = `the evidence of ${runs[0]?.assignment.case}`;
    return [
      ...[...failures].flatMap(([text, where]) => this.find(where, text, HOST_PATH)),
      // What a model makes up is no disclosure, but a guard or an agent runs on a real machine.
      ...recordings.flatMap(({ source, role, answer }) =>
        role === "agent" ? [] : this.find(`an answer to ${source}`, leavesOf(answer).join("\n"), HOME_FOLDER),
      ),
      ...(this.#secrets.length > 0 ? this.variablesIn(place, JSON.stringify(events)) : []),
    ];
  }

  private find(where: string, text: string, paths: RegExp): string[] {
    const real = (pattern: RegExp) => text.match(pattern)?.find((found) => !this.#caseText.includes(found));
    const path = real(paths);
    return [
      // A credential is never quoted: this report goes into CI logs.
      ...(real(CREDENTIAL) ? [`${where} holds what looks like a credential`] : []),
      ...(path ? [`${where} holds the local path ${path}`] : []),
      ...this.variablesIn(where, text),
    ];
  }

  private variablesIn(where: string, text: string): string[] {
    return this.#secrets.flatMap(([name, value]) =>
      // Evidence is searched as JSON, and a tool's result within it may be JSON too.
      [value, inJson(value), inJson(inJson(value))].some((form) => text.includes(form))
        ? [`${where} holds the value of ${name}`]
        : [],
    );
  }
}
