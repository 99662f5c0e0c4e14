import { Scrubber, withStderr } from "@redline/project";

const MAX_CHARACTERS = 1000;
/** Its port and token are new in each run. */
const ENDPOINT = /(?:http:\/\/)?127\.0\.0\.1[^\s"')]*|\b[0-9a-f]{48}\b/g;
const FOLDERS = /(?<![\w:/.])(?:file:\/\/)?\/(?:[^\s"'/]+\/)+/g;

/** A failure with the end of the agent's standard error. A capsule holds it, so nothing of this machine stays in it. */
export function recordedFailure(failure: string, words: string): string {
  const shown = new Scrubber().text(words).replace(ENDPOINT, "[endpoint]").replace(FOLDERS, "");
  return withStderr(failure, shown.slice(-MAX_CHARACTERS).toWellFormed());
}
