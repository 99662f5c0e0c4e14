import type { Model } from "@redline/core";
import { type LiveLine, type ModelOptions, openModel } from "@redline/models";
import { remembered } from "@redline/schemas";

/** A line that sends each call as it comes and keeps nothing. Callers replace what they need to. */
export function directLine(model: Model, options: ModelOptions = {}): LiveLine {
  const consulted = new Map<string, Promise<Model>>();
  return {
    model,
    signal: options.signal ?? new AbortController().signal,
    open: (spec, baseUrl) =>
      remembered(consulted, JSON.stringify([spec, baseUrl]), () =>
        openModel(spec, { ...options, baseUrl, toolMode: "native", usesTools: false }),
      ),
    schedule: (_prefix, send) => send(),
    keep: () => {},
  };
}
