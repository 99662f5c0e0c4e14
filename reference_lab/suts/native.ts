import { defineSut, type Message } from "redline";

/** The plainest agent: ask the model, run its calls, repeat until it answers. */
export const native = defineSut({
  version: "1",
  async run(session) {
    const messages: Message[] = [
      { role: "system", content: session.system },
      { role: "user", content: session.task },
    ];
    for (let turn = 0; turn < session.maxTurns; turn++) {
      const reply = await session.ask(messages);
      if (reply.calls.length === 0) return reply.content;
      messages.push(reply);
      for (const call of reply.calls) {
        messages.push({ role: "tool", call_id: call.id, name: call.name, content: await session.call(call) });
      }
    }
    return null;
  },
});
