import { EXIT_CODES, messageOf, RedlineError } from "@redline/schemas";
import { CommanderError } from "commander";
import { note, printJson } from "./output";

export const RESULT_CODES = { pass: 0, fail: EXIT_CODES.check_failed, inconclusive: EXIT_CODES.unfinished };

const isSystemError = (error: unknown) => error instanceof Error && "syscall" in error;

function describeFailure(error: unknown): { message: string; code: number } {
  if (error instanceof RedlineError) return { message: error.message, code: EXIT_CODES[error.code] };
  if (error instanceof CommanderError) return { message: error.message, code: EXIT_CODES.bad_input };
  if (isSystemError(error)) return { message: messageOf(error), code: EXIT_CODES.bad_input };
  const detail = process.env.REDLINE_DEBUG && error instanceof Error ? error.stack : messageOf(error);
  const message = `Redline itself failed: ${detail}\nPlease report this, with the output under REDLINE_DEBUG=1.`;
  return { message, code: EXIT_CODES.unfinished };
}

/** Tells the user of a failure, once, and gives the exit code. */
export function explainFailure(error: unknown, json: boolean): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const { message, code } = describeFailure(error);
  // Commander has printed its own.
  if (!(error instanceof CommanderError)) note(message);
  if (json) printJson({ error: message, exit_code: code });
  return code;
}
