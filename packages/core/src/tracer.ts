import { type Attributes, ROOT_CONTEXT, type Span, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { AlwaysOnSampler, BasicTracerProvider, type ReadableSpan } from "@opentelemetry/sdk-trace-base";
import type { SpanRecord } from "@redline/schemas";

let nextSpanId = "";

// Private, and explicit in every setting, so that no OTEL_* variable can drop, cut or export a span.
const tracer = new BasicTracerProvider({
  sampler: new AlwaysOnSampler(),
  spanLimits: { attributeCountLimit: 128, attributeValueLengthLimit: Number.POSITIVE_INFINITY },
  // The trace id is derived from the run's id on export.
  idGenerator: { generateTraceId: () => "1".padStart(32, "0"), generateSpanId: () => nextSpanId },
}).getTracer("redline");

type Operation = "invoke_agent" | "chat" | "execute_tool";

/** One run's spans, after the OpenTelemetry conventions for generative AI, in logical time and with counted ids. */
export class RunTracer {
  readonly #spans: Span[] = [];
  readonly #agent: Span;

  constructor(
    sut: string,
    private readonly now: () => number,
  ) {
    this.#agent = this.start("invoke_agent", sut, { "gen_ai.agent.name": sut });
  }

  start(operation: Operation, subject: string, attributes: Attributes): Span {
    nextSpanId = (this.#spans.length + 1).toString(16).padStart(16, "0");
    const span = tracer.startSpan(
      `${operation} ${subject}`,
      {
        kind: operation === "chat" ? SpanKind.CLIENT : SpanKind.INTERNAL,
        startTime: [this.now(), 0],
        attributes: { "gen_ai.operation.name": operation, ...attributes },
      },
      operation === "invoke_agent" ? ROOT_CONTEXT : trace.setSpan(ROOT_CONTEXT, this.#agent),
    );
    this.#spans.push(span);
    return span;
  }

  end(span: Span, errorType?: string): void {
    if (errorType) span.setAttribute("error.type", errorType).setStatus({ code: SpanStatusCode.ERROR });
    span.end([this.now(), 0]);
  }

  finish(errorType?: string): SpanRecord[] {
    this.end(this.#agent, errorType);
    return (this.#spans as unknown as ReadableSpan[]).map((span) => ({
      id: span.spanContext().spanId,
      ...(span.parentSpanContext && { parent: span.parentSpanContext.spanId }),
      name: span.name,
      kind: span.kind,
      start: span.startTime[0],
      end: span.endTime[0],
      status: span.status.code,
      attributes: span.attributes as SpanRecord["attributes"],
    }));
  }
}
