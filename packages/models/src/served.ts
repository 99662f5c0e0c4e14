import type { Model } from "@redline/core";
import {
  badInput,
  inBothForms,
  mapStrings,
  parseReply,
  RedlineError,
  type Reply,
  toJson,
  unfinished,
  withShortForm,
} from "@redline/schemas";
import { attemptsOn, failedReply } from "./attempt";
import { endpointOf } from "./endpoint";
import { Blame } from "./failure/blame";
import { type Step, within } from "./failure/deadline";
import { diagnose, Failure, NO_TOOLS_ADVICE } from "./failure/diagnosis";
import { Retrier } from "./failure/retry";
import { meterOf } from "./meter";
import type { ModelOptions } from "./options";
import type { ProviderName } from "./providers";
import { withoutKeys } from "./redact";
import { refuseOtherServed } from "./served-name";
import { fetchFor } from "./transport";

const CLIENTS = {
  ollama: () => import("./clients/ollama"),
  chat: () => import("./clients/chat"),
  responses: () => import("./clients/responses"),
  anthropic: () => import("./clients/anthropic"),
  google: () => import("./clients/google"),
};

const LOOKUP_MS = 10_000;
/** A server that was never there is most likely a wrong address, and the user is watching. */
const PREFLIGHT_GIVE_UP_MS = 3000;

/** A model behind a server, checked before it is returned. */
export async function openServedModel(provider: ProviderName, model: string, options: ModelOptions): Promise<Model> {
  const name = `${provider}:${model}`;
  const { role = "agent", toolMode = "native", patience = "give-up" } = options;
  const endpoint = endpointOf(provider, options.baseUrl, process.env);
  const client = (await CLIENTS[endpoint.wire]()).createClient(model, endpoint, fetchFor(endpoint));
  const retrier = new Retrier(patience, options.onFault);
  const blame = new Blame(retrier);
  const attemptWith = attemptsOn(client, endpoint, toolMode);

  const lookUp = <T>(step: Step<T>, stop: AbortSignal, giveUpMs?: number) => {
    const attempt = () =>
      within(() => LOOKUP_MS, step, stop).catch((error) => Promise.reject(diagnose(error, endpoint)));
    return retrier.persist(attempt, stop, { giveUpMs });
  };
  const preflight = <T>(step: Step<T>) =>
    untilStopped([options.signal], (stop) => lookUp(step, stop, PREFLIGHT_GIVE_UP_MS));

  const { digest = null, served: announced } = await preflight(client.identify);
  const needsTools = toolMode === "native" && role === "agent";
  if (needsTools && client.supportsTools && (await preflight(client.supportsTools)) === false) {
    throw badInput(`${name} cannot call tools; ${NO_TOOLS_ADVICE}`);
  }

  let served: string | undefined;
  async function checkSameModel(reply: Reply, stop: AbortSignal): Promise<void> {
    refuseOtherServed(served, reply.served);
    served ??= reply.served;
    // After every reply, since weights can be replaced with no outage to show for it.
    if (digest === null || (await lookUp(client.identify, stop)).digest === digest) return;
    throw unfinished(
      `${name} changed on the server; restore the model with digest ${digest}, or start anew with another --out`,
    );
  }

  return {
    identity: { name, digest, scripted: false, tool_mode: toolMode },
    served: announced,
    complete: (given, context) =>
      untilStopped([options.signal, context.signal], async (stop) => {
        const request = { ...given, messages: given.messages.map(inBothForms) };
        const result = await blame.ask(request, attemptWith(meterOf(context)), stop);
        const isFailure = result instanceof Failure;
        if (isFailure)
          options.onWarning?.(`${context.case.id}: a request keeps failing while others succeed: ${result.message}`);
        const reply = isFailure ? failedReply("rejected", result) : result;
        await checkSameModel(reply, stop);
        return withShortForm(parseReply(mapStrings(toJson(reply), (text) => withoutKeys(text, endpoint))));
      }),
  };
}

function untilStopped<T>(signals: (AbortSignal | undefined)[], step: Step<T>): Promise<T> {
  const stop = AbortSignal.any(signals.filter((each) => each !== undefined));
  return step(stop).catch((error) => {
    if (!stop.aborted) throw error;
    // Anything but a RedlineError would be recorded as the run's outcome.
    throw stop.reason instanceof RedlineError ? stop.reason : unfinished("stopped; run again to go on");
  });
}
