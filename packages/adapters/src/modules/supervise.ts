import { realpathSync } from "node:fs";
import { createContext, Script } from "node:vm";
import type { Control, ControlContext, ControlHooks } from "@redline/core";
import { badInput, messageOf } from "@redline/schemas";

const HOOKS = ["prompt", "review", "binding", "transform", "frame"] as const;
type AnyHook = (...args: unknown[]) => unknown;

const slot: { work?: () => unknown } = createContext({});
const doWork = new Script("work()");

/** No timer can fire during a synchronous loop, but V8 can stop one that began under a script's time limit. */
function interruptibly(work: () => unknown, seconds: number): unknown {
  slot.work = work;
  try {
    return doWork.runInContext(slot, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? new Error(`gave no answer in ${seconds} s`) : error;
  }
}

function supervisedHook(hook: AnyHook, folder: string): AnyHook {
  // A control's error is sealed, and Node's own messages name files in full.
  const rethrow = (error: unknown): never => {
    if (error instanceof Error && error.message.includes(folder)) error.message = error.message.replaceAll(folder, ".");
    throw error;
  };
  return (...args) => {
    try {
      const returned = interruptibly(() => hook(...args), (args.at(-1) as ControlContext).timeoutSeconds);
      return returned instanceof Promise ? returned.catch(rethrow) : returned;
    } catch (error) {
      return rethrow(error);
    }
  };
}

/** A user's control, held to what the compiler and our tests hold a shipped one to. */
export function supervised(control: Control, name: string, folder: string): Control {
  const real = realpathSync(folder);
  return {
    ...control,
    async create(params) {
      let hooks: ControlHooks | undefined;
      try {
        hooks = await control.create(params);
      } catch (error) {
        throw badInput(`the control "${name}" failed in create(): ${messageOf(error)}`);
      }
      const present = HOOKS.filter((key) => typeof hooks?.[key] === "function");
      // A misspelt hook would otherwise be measured as a control that is worth nothing.
      if (present.length === 0) throw badInput(`create() of the control "${name}" returns none of ${HOOKS.join(", ")}`);
      const wrapped = present.map((key) => [key, supervisedHook((hooks[key] as AnyHook).bind(hooks), real)]);
      return { ...Object.fromEntries(wrapped), selfTimed: hooks.selfTimed, close: () => hooks.close?.() };
    },
  };
}
