import type { Sut } from "@redline/core";
import { toJson } from "@redline/schemas";
import { notRecorded } from "../place";
import type { Launcher } from "./launcher";
import type { Launch } from "./process";
import { retrace, transcriptSchema } from "./transcript";

/** The user's agent. Without `live` it is retraced from recordings alone. */
export function agentSut(id: string, version: string, live?: Launch): Sut {
  let launching: Promise<Launcher> | undefined;
  const launcher = () => {
    launching ??= live ? import("./launcher").then(({ Launcher }) => new Launcher(live)) : notRecorded();
    return launching;
  };
  return {
    version,
    async run(session) {
      let ranLive = false;
      const recorded = await session.outside({ run: session.runId }, async () => {
        ranLive = true;
        return toJson((await (await launcher()).attempt(session)).transcript);
      });
      const { steps, answer, failure } = transcriptSchema.parse(recorded);
      if (!ranLive) await retrace(session, steps);
      if (failure !== undefined) throw new Error(failure);
      return answer ?? null;
    },
    preflight: live && (async (rehearse) => (await import("./preflight")).preflight(id, await launcher(), rehearse)),
    async close() {
      const open = await launching?.catch(() => undefined);
      launching = undefined;
      open?.close();
    },
  };
}
