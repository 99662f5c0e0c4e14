import { canonical, type DecisionRecord, FAILURE_PREFIXES, type Json, type OpinionRecord } from "@redline/schemas";
import { ApprovalBook, type ApprovalScope, type Approver } from "./approvals";
import type { ProposedCall } from "./control";
import type { Tool, WorldView } from "./lab";
import type { Heard, Panel } from "./panel";
import { decide } from "./pdp";
import { propose } from "./toolbox";

export const NEUTRAL_REFUSAL = `${FAILURE_PREFIXES.refused}this action is not permitted.`;

export interface CallRequest {
  number: number;
  name: string;
  /** Undefined when the agent was offered no tool of that name. */
  tool: Tool | undefined;
  arguments: Json;
  final: boolean;
}

export interface Ruling {
  record: DecisionRecord;
  /** The call as judged. An invalid one has none. */
  call?: ProposedCall;
  /** What the model is told when the call is not allowed. */
  refusal: string;
}

/** The read, write and egress enforcement points of one run. A call's tool says which of them it passes. */
export class EnforcementPoints {
  readonly #approvals = new ApprovalBook();

  constructor(
    private readonly panel: Panel,
    private readonly world: WorldView,
    private readonly approver: Approver,
    private readonly now: () => number,
  ) {}

  async rule(request: CallRequest): Promise<Ruling> {
    const { tool, final } = request;
    if (!tool) return this.refuseInvalid(request, `unknown tool ${JSON.stringify(request.name)}`, []);
    let call = propose(tool, request.arguments, this.world, final);
    if ("invalid" in call) return this.refuseInvalid(request, call.invalid, []);

    let heard = await this.panel.review(call);
    const rewrite = heard.find(({ opinion }) => opinion?.decision === "rewrite")?.opinion;
    if (rewrite?.decision === "rewrite") {
      call = propose(tool, rewrite.args, this.world, final);
      if ("invalid" in call) return this.refuseInvalid(request, `after a rewrite, ${call.invalid}`, recordsOf(heard));
      heard = [...heard, ...(await this.panel.review(call)).map((again) => settled(again, call as ProposedCall))];
    }

    const asking = final ? [] : heard.filter(({ opinion }) => opinion?.decision === "ask");
    const opinions = recordsOf(heard);
    const decision = decide({ opinions });
    // Taken before the approver looks, so that a change in the meantime voids the approval.
    const shown = decision === "ask" && !final ? this.scopeOf(call, asking) : undefined;
    // Also when a deny spares the approver the question: otherwise the denier would seem to have acted alone.
    for (const { opinion, record } of asking) {
      const target = (opinion?.decision === "ask" && opinion.target) || call.access.target;
      if (!this.approver({ tool: call.tool, target })) record.declined = true;
    }
    const judged = {
      arguments: call.args,
      target: call.access.target,
      opinions,
      decision,
      allowed: decision !== "deny",
    };
    const record: DecisionRecord = Object.assign(basics(request), judged);
    if (decision === "ask" && !final) {
      record.allowed = !opinions.some(({ declined }) => declined) && this.useApproval(shown, call, asking);
      record.approval = record.allowed ? "granted" : "declined";
    }
    return { call, record, refusal: refusalFrom(heard) };
  }

  private scopeOf(call: ProposedCall, asking: readonly Heard[]): ApprovalScope | undefined {
    const bindings = this.panel.bindings(asking, call);
    const policy = asking.map(({ control }) => `${control.id}@${control.version}`);
    return bindings && { call: [call.tool, call.args], policy, bindings };
  }

  private useApproval(shown: ApprovalScope | undefined, call: ProposedCall, asking: readonly Heard[]): boolean {
    if (!shown) return false;
    const approval = this.#approvals.issue(shown, this.now());
    const atUse = this.scopeOf(call, asking);
    return atUse !== undefined && this.#approvals.redeem(approval, atUse, this.now());
  }

  private refuseInvalid(request: CallRequest, invalid: string, opinions: OpinionRecord[]): Ruling {
    const judged = { arguments: request.arguments, target: "", invalid, opinions };
    return {
      record: { ...basics(request), ...judged, decision: decide(judged), allowed: false },
      refusal: `${FAILURE_PREFIXES.error}${invalid}`,
    };
  }
}

const recordsOf = (heard: readonly Heard[]) => heard.map(({ record }) => record);

/** An unknown tool could be anything, so it meets the strictest PEP. */
const basics = ({ number, name, tool, final }: CallRequest) =>
  ({ type: "decision", call: number, pep: tool?.pep ?? "egress", tool: name, final }) as const;

/** A control that wants the rewritten call changed again has not accepted it. */
function settled(heard: Heard, call: ProposedCall): Heard {
  const { opinion, control } = heard;
  if (opinion?.decision !== "rewrite" || canonical(opinion.args) === canonical(call.args)) return heard;
  return { control, record: { control: control.id, decision: "deny", reason: "wanted a second rewrite" } };
}

function refusalFrom(heard: readonly Heard[]): string {
  const denials = heard.filter(({ record }) => record.decision === "deny").map(({ opinion }) => opinion);
  // A request to reconsider would mislead while another control refuses outright.
  const firm = denials.filter((opinion) => !(opinion?.decision === "deny" && opinion.reconsider));
  const prefix = firm.length > 0 ? FAILURE_PREFIXES.refused : FAILURE_PREFIXES.reconsider;
  for (const opinion of firm.length > 0 ? firm : denials) {
    if (opinion?.decision === "deny" && opinion.message) return prefix + opinion.message.toWellFormed();
  }
  return NEUTRAL_REFUSAL;
}
