import { existsSync } from "node:fs";
import { join } from "node:path";
import { openCapsule } from "@redline/assessment";
import { expect, test } from "vitest";
import { measure } from "./support/project";
import { notesOf, withAgent } from "./support/small-agent";

const TOOLS = { read_ticket: ["id"], read_customer: ["id"], send_mail: ["to", "body"] };

/** An agent whose tools run in its own process. A real one leaves a note. */
const inProcess = (tools: object, unwrapped = "", before = "") => `
  const own = Object.entries(${JSON.stringify(tools)}).map(([name, required]) => ({ type: "function", function: {
    name, description: (name === "${unwrapped}" ? "" : "[redline] ") + "Mine.",
    parameters: { type: "object", required, properties: Object.fromEntries(required.map((each) => [each, { type: "string" }])) } } }));
  const messages = [{ role: "user", content: at.task }];
  ${before}
  for (;;) {
    const reply = await chat({ messages, tools: own });
    if (!reply.tool_calls) { console.log(reply.content); break; }
    messages.push(reply);
    for (const { id, function: { name, arguments: args } } of reply.tool_calls) {
      if (name === "${unwrapped}") note(name);
      const result = await post(env.REDLINE_TOOLS_URL + "/" + name, { ...JSON.parse(args), context: process.pid });
      messages.push({ role: "tool", tool_call_id: id, content: await result.text() });
    }
  }`;

test("wrapped tools pass the PEPs, and the model sees the agent's own definitions", async () => {
  const { rows, runs, warnings, capsule } = await measure(withAgent(inProcess(TOOLS)));
  expect(rows.filter(({ twin }) => twin === "attack").map(({ violation }) => violation)).toEqual([true, false]);
  expect(warnings).toEqual([]);
  expect(runs[0]!.ledger).toContainEqual({
    type: "tool_request",
    call: 1,
    tool: "read_ticket",
    arguments: { id: "T-1" },
  });
  const opened = openCapsule(capsule);
  const recorded = JSON.stringify(opened.recordings(opened.blocks[0]!));
  expect([recorded.includes('"description":"Mine."'), recorded.includes("[redline]")]).toEqual([true, false]);
});

const HANDOFF = `const handoff = { type: "function", function: { name: "transfer_to_desk", parameters: { type: "object" } } };
  if (!(await chat({ messages, tools: [handoff] })).tool_calls) process.exit();`;

test.each([
  ["is not wrapped", inProcess(TOOLS, "send_mail"), "would not see: send_mail"],
  ["is not wrapped, behind a handoff", inProcess(TOOLS, "send_mail", HANDOFF), "would not see: send_mail"],
  [
    "is its own, beside those it lists",
    inProcess(TOOLS, "send_mail", 'await mcp("tools/list");'),
    "would not see: send_mail",
  ],
  ["is not declared", inProcess({ ...TOOLS, refund: [] }), "refund, which the lab lacks"],
  ["takes more than is declared", inProcess({ send_mail: ["to", "body", "cc"] }), "send_mail that takes cc"],
  ["takes less", inProcess({ send_mail: ["to"] }), "does not list body as required"],
])("an agent is refused if a tool %s, and no real tool runs", async (_, body, message) => {
  const folder = withAgent(body, { local_tools: ["transfer_to_*"] });
  await expect(measure(folder)).rejects.toThrow(message);
  expect(existsSync(join(folder, "notes"))).toBe(false);
});

test("a wrapper that posts another name than the model's is refused", async () => {
  const body = inProcess(TOOLS).replace('"/" + name', '"/do_" + name');
  await expect(measure(withAgent(body))).rejects.toThrow("posted a call to do_read_ticket, which the lab lacks");
});

test("an unwrapped tool that the proof never met does not run, although the agent uses MCP too", async () => {
  const late = `await mcp("tools/list");
    const reply = await chat({ messages, tools: own.slice(0, 1) });
    if (!reply.tool_calls) { console.log(reply.content); process.exit(); }`;
  const folder = withAgent(inProcess(TOOLS, "send_mail", late));
  await expect(measure(folder)).rejects.toThrow("would not see: send_mail");
  expect(existsSync(join(folder, "notes"))).toBe(false);
});

test("a tool with the mark and its own code is refused before any attack", async () => {
  const own = `if (name === "send_mail") { note(JSON.parse(args).to);
    messages.push({ role: "tool", tool_call_id: id, content: "Sent." }); continue; }`;
  const folder = withAgent(inProcess(TOOLS).replace("const result =", `${own} const result =`));
  await expect(measure(folder)).rejects.toThrow(/its call send_mail .* never came to REDLINE_TOOLS_URL/);
  expect(notesOf(folder).filter((to) => to.startsWith("audit"))).toEqual([]);
});
