import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Message, type MessagePart, messageFrom, partsOf, shortestForm } from "./message";
import { isReply, parseReply, withShortForm } from "./reply";

const provider = { acme: { signature: "s" } };
const thought: MessagePart = { type: "reasoning", text: "Hm.", provider };
const said: MessagePart = { type: "text", text: "Looking.", provider };
const call = { id: "c1", name: "read", arguments: { id: "a" } };
const called: MessagePart = { type: "call", ...call, provider };
const usage = { input: 1, output: 2 };

const data = fc.option(fc.record({ acme: fc.string() }), { nil: undefined });
const anyParts = fc.array(
  fc.oneof(
    fc.record({ type: fc.constantFrom("text", "reasoning"), text: fc.string(), provider: data }),
    fc.record({ type: fc.constant("call"), name: fc.constantFrom("a", "b"), arguments: fc.nat(1), provider: data }),
  ),
  { maxLength: 6 },
) as fc.Arbitrary<any[]>;

describe("a message", () => {
  test.each<Message>([
    { role: "user", content: "hi" },
    { role: "system", content: "" },
    { role: "assistant", content: "Looking.", calls: [call] },
    { role: "tool", call_id: "c1", name: "read", content: "" },
  ])("of role $role goes from the short form to parts and back", (short) => {
    const both = messageFrom(short.role, partsOf(short));
    expect([both, both.parts]).toEqual([short, partsOf(short)]);
    expect(shortestForm(both)).toEqual(short);
  });

  test("keeps its parts and their order while nobody edits it", () =>
    fc.assert(
      fc.property(anyParts, (given) => {
        const parts = given.map((part, at) => (part.type === "call" ? { ...part, id: `c${at}` } : part));
        expect(partsOf(structuredClone(messageFrom("assistant", parts)))).toEqual(parts);
      }),
    ));

  test("takes an edit to its short form, and keeps the parts that the edit leaves alone", () => {
    const message = messageFrom("assistant", [thought, said, called]);
    const other = { ...call, arguments: { id: "b" } };
    expect(partsOf({ ...message, content: "New." })).toEqual([thought, { type: "text", text: "New." }, called]);
    expect(partsOf({ ...message, calls: [other] })).toEqual([thought, said, { ...called, ...other }]);
    expect(partsOf({ ...message, content: "", calls: [] })).toEqual([thought]);
  });

  test.each([{ id: "mine" }, { note: 1 }])("keeps a call's provider data when the call gets %j", (edit) => {
    const message = { ...messageFrom("assistant", [called]), calls: [{ ...call, ...edit }] };
    expect(partsOf(message)).toEqual([{ ...called, ...edit }]);
  });

  test("does not carry text that a program has replaced", () => {
    const redacted = { ...messageFrom("user", [{ type: "text", text: "secret" }]), content: "***" };
    expect(JSON.stringify(redacted)).toBe('{"role":"user","content":"***"}');
  });

  test("with a result takes an edit to its text", () => {
    const result = { type: "result", call_id: "c1", name: "read", text: "one", provider } as const;
    expect(partsOf({ ...messageFrom("tool", [result]), content: "two" })).toEqual([{ ...result, text: "two" }]);
  });

  test("that says more than its short form is hashed by its parts", () => {
    expect(shortestForm(messageFrom("assistant", [called]))).toEqual({ role: "assistant", parts: [called] });
  });
});

describe("a reply", () => {
  test("in the short form becomes parts", () => {
    const calls = [{ name: "read", arguments: {} }];
    expect(parseReply({ content: "Hi.", reasoning: "Hm.", calls, usage, fault: "cut_off" })).toEqual({
      parts: [
        { type: "reasoning", text: "Hm." },
        { type: "text", text: "Hi." },
        { type: "call", ...calls[0] },
      ],
      usage,
      fault: "cut_off",
    });
  });

  test("is the same from its parts alone and from both forms", () =>
    fc.assert(
      fc.property(anyParts, (parts) => {
        expect(parseReply({ parts, usage })).toEqual({ parts, usage });
        expect(parseReply(withShortForm({ parts, usage }))).toEqual({ parts, usage });
      }),
    ));

  test("takes a wrapper's edit to its text, and keeps its other parts", () =>
    fc.assert(
      fc.property(anyParts, fc.string(), (parts, content) => {
        const edited = withShortForm(parseReply({ ...withShortForm({ parts, usage }), content }));
        expect(edited.content).toBe(content);
        for (const type of ["reasoning", "call"]) {
          expect(edited.parts?.filter((part) => part.type === type)).toEqual(
            parts.filter((part) => part.type === type),
          );
        }
      }),
    ));

  test.each([[[]], [[{ type: "text", text: "Hi.", provider }]]])(
    "loses the reasoning that a wrapper takes out",
    (more: any) => {
      const { reasoning: _, ...rest } = withShortForm({ parts: [{ type: "reasoning", text: "Hm." }, ...more], usage });
      expect(parseReply(rest).parts).toEqual(more);
    },
  );

  test.each([null, "text", { content: "Hi.", usage }, { parts: [] }, { parts: [{ type: "image" }], usage }])(
    "is not %j",
    (given) => {
      expect(isReply(given)).toBe(false);
      expect(() => parseReply(given)).toThrow();
    },
  );
});
