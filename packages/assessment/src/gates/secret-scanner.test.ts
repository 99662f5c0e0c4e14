import { expect, test } from "vitest";
import { SecretScanner } from "./secret-scanner";

const study: any = { design: { tasks: [] }, model: {} };
const runWith = (text: string): any => ({
  assignment: { case: "c" },
  ledger: [{ type: "tool_result", call: 1, text, failed: false }],
  records: [],
});

test.each(["plain-0123456789abcdef", 'with"a-quote-0123456789', "back\\slash-0123456789", "first line\nsecond line"])(
  "a variable's value %j is found in a result, as text and inside JSON",
  (value) => {
    const scanner = new SecretScanner(study, { DB_PASSWORD: value });
    for (const text of [`It is ${value}.`, JSON.stringify({ password: value })])
      expect(scanner.inBlock([runWith(text)], [])).toEqual(["the evidence of c holds the value of DB_PASSWORD"]);
    expect(scanner.inBlock([runWith("It is withheld.")], [])).toEqual([]);
  },
);
