import type { Model } from "@redline/core";
import { type LiveLine, openModel } from "@redline/models";

type ModelOptions = Parameters<typeof openModel>[1];

/** A line that sends each call as it comes and keeps nothing. Callers replace what they need to. */
export function directLine(model: Model, options: ModelOptions = {}): LiveLine {
  const consulted = new Map<string, Promise<Model>>();
  return {
    model,
    signal: options.signal ?? new AbortController().signal,
    open(spec, baseUrl) {
      const key = JSON.stringify([spec, baseUrl]);
      const opened =
        consulted.get(key) ?? openModel(spec, { ...options, baseUrl, toolMode: "native", usesTools: false });
      consulted.set(key, opened);
      return opened;
    },
    schedule: (_prefix, send) => send(),
    keep: () => {},
  };
}
