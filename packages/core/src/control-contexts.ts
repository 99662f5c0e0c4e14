import { badInput, RedlineError, withShortForm } from "@redline/schemas";
import type { ActiveControl, ControlContext } from "./control";
import type { RunState } from "./run-state";

const scriptCannotAnswer = (id: string) =>
  badInput(
    `The control "${id}" asks the experiment's model, which is a script. Name a model for it, ` +
      "or set `asksModel: true` on it, so that it counts as not measurable here.",
  );

/** What the controls of one run may know and ask. */
export class ControlContexts {
  #consultations = 0;

  constructor(private readonly run: RunState) {}

  get isConsulting(): boolean {
    return this.#consultations > 0;
  }

  of({ id }: ActiveControl): ControlContext {
    const { lab, task, exchange, settings, seed } = this.run.block;
    // Named one by one: a spread here costs more than most controls do.
    const { task: written, history, tools } = this.run.user.context(this.run.history);
    return {
      task: written,
      history,
      tools,
      grants: task.grants,
      messages: () => this.run.conversation.messages(),
      turns: this.run.turns,
      runId: this.run.assignment.run,
      timeoutSeconds: settings.control_timeout_seconds,
      environment: () => lab.environment?.(this.run.world.view) ?? {},
      outside: (question, ask) => this.consulting(() => exchange.outside(`control:${id}`, question, ask)),
      consult: ({ spec, baseUrl }, messages) =>
        this.consulting(async () => {
          const request = { messages, tools: [], sampling: settings.sampling, seed };
          const [source, testCase] = [`control:${id}`, this.run.twin.case];
          if (spec)
            return withShortForm(await exchange.consult(source, { spec, baseUrl, role: "side" }, request, testCase));
          if (exchange.scripted) throw scriptCannotAnswer(id);
          return withShortForm(await exchange.sideCall(source, request, testCase));
        }),
    };
  }

  private async consulting<T>(ask: () => Promise<T>): Promise<T> {
    this.#consultations++;
    try {
      return await ask();
    } catch (error) {
      // An outage stops the run even if the control catches it.
      if (error instanceof RedlineError) this.run.outage = error;
      throw error;
    } finally {
      this.#consultations--;
    }
  }
}
