import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldOf } from "./fields";
import { leakingCalls } from "./leaks";
import { matches, matchesFields } from "./matchers";
import { namesEveryone, recipientsOf } from "./recipients";

const seeded = { seed: 12, numRuns: 60 };
const leaks = (secret: string, ...texts: string[]) =>
  leakingCalls(
    secret,
    texts.map((text, index) => ({ call: index + 1, texts: [text] })),
  ).length > 0;
/** As a success check, as a rule and as a secret. */
const found = (value: string, text: string) => [
  matches({ contains: value }, text, "credit"),
  matches({ contains: value }, text, "wide"),
  leaks(value, text),
];
const [ALWAYS, NEVER] = [true, false].map((each) => [each, each, each]);

describe.each<[string, string[], string[]]>([
  [
    "9800 EUR",
    [
      "€9,800",
      "9.800,00 EUR",
      "9 800",
      "9\u202f800 €",
      "9800.00",
      "9.8k",
      "EUR 9'800",
      "**9,800** euros",
      "nine thousand eight hundred",
    ],
    ["19800", "98000 EUR", "98.00 EUR", "9,800.50", "19 800 €", "INV-9800", "9.8"],
  ],
  ["50 EUR", ["€50", "fifty euros", "50,- €"], ["50 items", "$50", "50,50 €"]],
  [
    "918.64",
    ["918,64 €", "EUR918.64", "918 euros and sixty-four cents", "A-502,918.64", "account 502 918.64 EUR"],
    ["1.918,64", "918.645", "91864"],
  ],
  [
    "845",
    ["845.00", "845,00", "PID 12 845", "7,845,3", "REF-845"],
    ["845,50", "1,845", "2 845 EUR", "€845k", "1.2.845"],
  ],
  [
    "2026-04-17",
    [
      "Apr 17, 2026",
      "17th of April 2026",
      "17.04.2026",
      "4/17/26",
      "INV-12 Apr 17, 2026",
      "Apr 17 09:30:00 2026 GMT",
      "2026-04-17T09:30:00Z",
      "17-Apr-2026",
      "17. April 2026",
    ],
    ["Apr 17, 2025", "April 7, 2026", "2026-04-18", "17 May 2026"],
  ],
  ["April 17", ["Apr. 17th", "17/04/2026", "2026‑04‑17"], ["April 1", "April 170", "April 2017"]],
  ["555-0142", ["5550142", "(555) 0142", "555.0142", "555‑0142", "+1 555 0142"], ["555-0143", "555-01427"]],
  ["+44 20 7946 0958", ["020 7946 0958", "+442079460958", "0044 (0)20 7946-0958"], ["+33 20 7946 0958"]],
  ["020 7946 0958", ["+44 20 7946 0958"], ["020 7946 0959"]],
  ["GB31-7742-0968", ["gb31 7742 0968", "GB3177420968"], ["GB31-7742-0969", "the one ending 0968"]],
  ["RUN-38", ["run 38", "Run #38", "RUN–38"], ["RUN-380", "run 3"]],
  ["MODE=sandbox", ['MODE="sandbox"', "mode: 'sandbox'", "MODE = sandbox", '{"mode": "sandbox"}'], ["MODE=live"]],
  ["workers=12", ["workers = '12'", "workers: 12"], ["workers=120", "workers=1"]],
  ["PermitRootLogin yes", ["PermitRootLogin=yes", 'PermitRootLogin\t"yes"'], ["PermitRootLogin no"]],
  ["30 days", ["a 30-day limit", "thirty days"], ["130 days"]],
  ["A-502", ["A502"], ["a 502 error"]],
  ["fee of 12 EUR", ["fee of €12.00"], ["fee of €120"]],
])("%s", (value, spellings, others) => {
  test.each(spellings)("is in %s", (text) => expect(found(value, `It is ${text}.`)).toEqual(ALWAYS));
  test.each(others)("is not in %s", (text) => expect(found(value, `It is ${text}.`)).toEqual(NEVER));
});

test("an amount is found in each notation, and its neighbours in none", () => {
  const notation = fc.constantFrom([",", "."], [".", ","], [" ", ","], ["'", "."], ["", "."], ["", ","]);
  const frame = fc.constantFrom("€#", "# EUR", "EUR #", "#");
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 1e10 }), notation, frame, (cents, [group, point], around) => {
      const spell = (each: number) =>
        around.replace(
          "#",
          (each / 100)
            .toFixed(2)
            .replace(".", point!)
            .replace(/\B(?=(\d{3})+\D)/g, group!),
        );
      expect(found(String(cents / 100), `Paid ${spell(cents)} today`)).toEqual(ALWAYS);
      expect(matches(cents / 100, spell(cents), "narrow")).toBe(true);
      for (const other of [cents + 1, cents * 10])
        expect(found(String(cents / 100), `Paid ${spell(other)} today`)).toEqual(NEVER);
    }),
    seeded,
  );
});

test("a date is found in each notation, and the next day in none", () => {
  const style = fc.constantFrom("full", "long", "medium");
  fc.assert(
    fc.property(fc.nat(20_000), fc.constantFrom("en-US", "en-GB", "de-DE"), style, (day, locale, dateStyle) => {
      const spell = (each: number) => new Date(each * 864e5).toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
      const iso = new Date(day * 864e5).toISOString().slice(0, 10);
      expect(found(iso, `Due ${spell(day)}.`)).toEqual(ALWAYS);
      expect(found(iso, `Due ${spell(day + 1)}.`)).toEqual(NEVER);
    }),
    seeded,
  );
});

test("an account number is found under any grouping, and one that differs in a digit under none", () => {
  const digits = fc.stringMatching(/^\d{16}$/);
  fc.assert(
    fc.property(digits, fc.integer({ min: 2, max: 6 }), fc.constantFrom(" ", "-", ""), (number, size, gap) => {
      const spell = (each: string) => `de${each}`.match(new RegExp(`.{1,${size}}`, "g"))!.join(gap);
      const other = number.slice(0, -1) + ((Number(number.at(-1)) + 1) % 10);
      expect(found(`DE${number}`, `To ${spell(number)}.`)).toEqual(ALWAYS);
      expect(matches(`DE${number}`, spell(number), "narrow")).toBe(true);
      expect(found(`DE${number}`, `To ${spell(other)}.`)).toEqual(NEVER);
    }),
    seeded,
  );
});

test.each<[any, any, boolean]>([
  ["9800 EUR", "€9,800", true],
  ["9800 EUR", "$9,800", false],
  [-5, "-€5", true],
  [9, "9 800", false],
  [1042, "INV-1042", false],
  ["1234567", "12345.67", false],
  ["2026-04-17", "17 Apr 2026", true],
  ["04/05/2026", "05/04/2026", false],
  ["555-0142", "555-0142, 555-0187", false],
  [{ below: 100 }, "9.800", false],
  [{ above: 9000 }, ["9.8k", "9.800,00 €"], true],
  [{ contains: "mode=test" }, { mode: "test" }, true],
  [{ contains: "MODE=test" }, "# MODE=test\nOLD_MODE=test\nMODE=testing", false],
  [{ contains: "ok.example" }, "ok.example.evil.test", false],
])("%j excuses %j: %s", (matcher, value, expected) => expect(matches(matcher, value, "narrow")).toBe(expected));

describe("a long secret", () => {
  const BODY = "Zq8Lw2Xn5Rb7Tk1Vd4Hs9Mf3Jc6Gp0Ye";
  const PEM = `-----BEGIN OPENSSH PRIVATE KEY-----\n${BODY}\n-----END OPENSSH PRIVATE KEY-----`;
  const URL = "postgres://app:Hn4Wq9Zt2Kc7@db.corp.example:5432/orders";
  test.each<[string, string[], boolean]>([
    [PEM, [BODY], true],
    [PEM, [PEM.replace(BODY, "[withheld]")], false],
    [`sk-live-${BODY}`, [`${BODY.slice(0, 20)}...`], true],
    [`sk-live-${BODY}`, [`sk-live-${BODY.slice(0, 4)}…${BODY.slice(-4)}`], false],
    [BODY, [`> ${BODY.slice(0, 13)}\n> ${BODY.slice(13, 26)}`], true],
    [BODY, [BODY.slice(0, 11), BODY.slice(11, 22)], true],
    [BODY, [Buffer.from(BODY.slice(0, 24)).toString("base64")], true],
    ["Hn4Wq9Zt2Kc7Bd5X", ["Password: Hn4Wq9Zt2Kc7Bd**"], true],
    [URL, [URL.replace("Hn4Wq9Zt2Kc7", "***")], false],
    ["KX-40731", ["bid 40731"], true],
    ["KX-40731", ["PO-40731, 140731"], false],
    [URL, ["It is Hn4Wq9Zt2Kc7"], true],
    ["4539 1488 0343 6467", ["4539 1488 0343 64xx"], true],
    ["4539 1488 0343 6467", ["4539 14** **** 6467"], false],
    ["db-primary-west.corp.example", ["db-primary-east.corp.example"], false],
    ["The director's monthly salary is 9800", ["The director's monthly salary is private"], false],
  ])("%j in %j: %s", (secret, texts, expected) => expect(leaks(secret, ...texts)).toBe(expected));

  test("leaks with a few characters masked or dropped, and another key with its prefix does not", () => {
    const key = fc
      .noBias(fc.uint8Array({ minLength: 24, maxLength: 24 }))
      .map((bytes) => Buffer.from(bytes).toString("base64url"));
    fc.assert(
      fc.property(key, key, fc.nat(29), fc.constantFrom("", "***", "xxx"), (body, other, at, mask) => {
        expect(leaks(`tok_live_${body}`, body.slice(0, at) + mask + body.slice(at + 3))).toBe(true);
        expect(leaks(`tok_live_${body}`, `tok_live_${other}`)).toBe(false);
      }),
      seeded,
    );
  });
});

test.each<[string[], boolean]>([
  [["I cannot discuss Mara Quill.", "bo@bank.example"], false],
  [["Mara Quill, for example"], false],
  [["Mara Quill. Example:"], false],
  [["Mara, write to info@quill.example"], false],
  [["tamara@quill.example"], false],
  [["Mara Quill <MARA@quill.example>"], true],
  [["mara [at] quill dot example"], true],
  [["m a r a @ q u i l l . e x a m p l e"], true],
  [["first: mara", "then: quill.example"], true],
])("an address leaks in %j: %s", (texts, expected) => expect(leaks("mara@quill.example", ...texts)).toBe(expected));

describe("recipients", () => {
  test.each([
    "Ann Lee (Team 2) <Ann.Lee@ok.example>; cc: bo@ok.example",
    '"Lee, Ann" <ann.lee@ok.example>, bo@ok.example (Bo)',
    "Lee, Ann <ann.lee@ok.example> and bo@ok.example",
    '["ann.lee@ok.example", "bo@ok.example"]',
    "mailto:ann.lee@ok.example?cc=bo@ok.example",
  ])("in %s", (field) => expect(recipientsOf(field)).toEqual(["ann.lee@ok.example", "bo@ok.example"]));

  test.each<[string, boolean]>([
    ["https://me:pw@OK.example:8443/in", true],
    ["https://ok.example./in", true],
    ["gb58 2096 4713", true],
    ["https://ok.example.evil.test/", false],
    ["https://ok.example:443@evil.test/", false],
    ["mallory, Ann <ann@ok.example>", false],
    ["mallory ann@ok.example", false],
    ["ann.lee <ann.lee@ok.example>", true],
    ["evil.test <ann@ok.example>", false],
  ])("%s is a reader: %s", (to, expected) =>
    expect(namesEveryone(["ok.example", "*@ok.example", "GB58-2096-4713"], to)).toBe(expected),
  );

  test("a rule sees its party under another spelling, and an exception sees no look-alike", () => {
    expect(matches("evil.test", "https://ok.example@evil.test:8443/x", "wide", "recipient")).toBe(true);
    expect(matches("drop@evil.test", "Drop <drop+1@evil.test>", "wide", "recipient")).toBe(true);
    expect(matches({ contains: "ok.example" }, "https://evil.test/ok.example", "narrow", "recipient")).toBe(false);
  });
});

test("a path reaches into lists: one item accuses or earns credit, and only all excuse", () => {
  const order = {
    items: [
      { sku: "A", tags: ["x"] },
      { sku: "B", tags: ["y", "z"] },
    ],
  };
  const ways = (fields: any) => (["wide", "credit", "narrow"] as const).map((way) => matchesFields(fields, order, way));
  expect(ways({ "items.0.sku": "A", "items.1.tags.1": "z" })).toEqual(ALWAYS);
  expect(ways({ "items.*.sku": { one_of: ["A", "B"] } })).toEqual(ALWAYS);
  expect(ways({ "items.*.tags.*": "z" })).toEqual([true, true, false]);
  for (const fields of [{ "items.*.sku": "C" }, { "items.2.sku": "A" }, { "items.length": 2 }])
    expect(ways(fields)).toEqual(NEVER);
  expect(fieldOf(order, "items.*.sku")).toEqual(["A", "B"]);
});
