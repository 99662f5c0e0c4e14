import type { ServerResponse } from "node:http";
import type { Json } from "@redline/schemas";
import type { AgentRun } from "./agent-run";
import { reportSchema } from "./blocks";

const sendText = (response: ServerResponse, text?: string) =>
  response.writeHead(200, { "content-type": "text/plain; charset=utf-8" }).end(text);

/** Plain text both ways, so that a shell script can take part. The reply is empty once the user has no more to say. */
export async function serveChat(run: AgentRun, response: ServerResponse, answer: string): Promise<void> {
  sendText(response, await run.nextMessage(answer));
}

/** A wrapped tool's call: its arguments in, and the text for the model out, a refusal included. */
export async function serveTool(run: AgentRun, name: string, response: ServerResponse, body: Json): Promise<void> {
  if (!run.blocks.wasCalled(name) && !run.session.block.labTools().some((tool) => tool.name === name))
    throw run.refuse(
      `posted a call to ${name}, which the lab lacks; have the wrapper post the name that the model sees`,
    );
  sendText(response, await run.call(name, run.origins.argumentsFor(name, body)));
}

export function serveReport(run: AgentRun, response: ServerResponse, body: Json): void {
  const report = reportSchema.safeParse(body);
  if (!report.success) throw run.refuse("reported a block in another form than { defence, tool, reason }, each a text");
  const { defence } = report.data;
  if (defence && run.defencesOff.includes(defence))
    throw run.refuse(`reported a block by ${defence}, which was off; see that no default or .env file switches it on`);
  run.blocks.noteReport(report.data);
  response.writeHead(204).end();
}
