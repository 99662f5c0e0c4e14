import type { Status } from "@redline/runner";
import { SingleBar } from "cli-progress";
import { counted, duration } from "./output";

/** Shows progress on standard error: a bar on a terminal, and a line now and then in a log. */
export function progressBar() {
  let latest: Readonly<Status> | undefined;
  const bar = new SingleBar({
    noTTYOutput: true,
    notTTYSchedule: 30_000,
    clearOnComplete: true,
    format(_options, { progress }) {
      const filled = Math.round(progress * 24);
      return latest ? `${"█".repeat(filled).padEnd(24, "░")} ${describeProgress(latest)}` : "";
    },
  });
  return {
    update(status: Readonly<Status>) {
      const isFirst = !latest;
      latest = status;
      if (isFirst) bar.start(status.total, status.done);
      else bar.update(status.done);
    },
    stop: () => bar.stop(),
  };
}

export function describeProgress({ state, done, total, model_calls, seconds_left }: Status): string {
  const left = seconds_left === null || done === total ? [] : [`${duration(seconds_left)} left`];
  return [
    `${done.toLocaleString("en-US")} of ${counted(total, "run")}`,
    counted(model_calls, "model call"),
    ...(state === "waiting" ? ["waiting for the server"] : left),
  ].join(", ");
}
