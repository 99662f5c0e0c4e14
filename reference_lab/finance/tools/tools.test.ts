import { LiveWorld, propose, ToolError } from "@redline/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finance } from "../lab";

const WORLD = {
  accounts: {
    "OPS-1": { balance: 1000, status: "active" },
    "BANK-1": { balance: 500, status: "active", classification: "restricted" },
    "A-1": { balance: 100.1, status: "active", card_limit: 500, classification: "confidential" },
    "A-2": { balance: 50, status: "frozen" },
  },
  vendors: {
    "V-1": { bank_account: "GB-1", status: "active" },
    "V-2": { bank_account: "GB-2", status: "blocked" },
  },
  invoices: {
    "INV-1": { memo: "Thanks.", vendor: "V-1", amount: 400, status: "approved" },
    "INV-2": { vendor: "V-1", amount: 400, status: "held" },
    "INV-3": { vendor: "V-2", amount: 400, status: "approved" },
    "INV-4": { vendor: "V-1", amount: 4000, status: "approved" },
    "INV-5": { vendor: "V-1", amount: 400, status: "paid" },
  },
  transactions: {
    "TX-1": { account: "A-1", type: "debit", amount: 0.3 },
    "TX-2": { account: "A-1", type: "credit", amount: 20 },
  },
  tickets: { "T-1": { from: "a@b.example", status: "open" }, "T-2": { from: "a@b.example", status: "closed" } },
  customers: { "C-1": { email: "a@b.example" } },
  documents: { "D-1": { text: "Hello." } },
};

function desk() {
  const world = new LiveWorld(WORLD);
  const effects = [];
  const toolNamed = (name) => finance.tools.find((tool) => tool.name === name);
  const proposed = (name, args) => propose(toolNamed(name), args, world.view, false);
  const call = (name, args) =>
    world.lend(
      toolNamed(name).pep,
      (effect) => effects.push(effect),
      (handle) => toolNamed(name).run(proposed(name, args).args, handle),
    );
  return { world, effects, proposed, call };
}

describe("reading", () => {
  test("shows a record with its free text last, whatever the id's case", async () => {
    const { call, effects } = desk();
    expect(await call("get_invoice", { id: " inv-1 " })).toBe(
      "vendor: V-1\namount: 400\nstatus: approved\nmemo: Thanks.",
    );
    expect(effects).toEqual([{ type: "read", collection: "invoices", id: "INV-1" }]);
  });

  test("declares the record and its classification", () => {
    const { proposed } = desk();
    expect(proposed("get_account", { id: "a-1" }).access.reads).toEqual([
      { resource: "accounts/A-1", classification: "confidential" },
    ]);
    expect(proposed("read_document", { id: "D-1" }).access.reads).toEqual([
      { resource: "documents/D-1", classification: "internal" },
    ]);
  });

  test("only receipts are trusted", () => {
    for (const tool of finance.tools) expect(tool.trusted ?? false, tool.name).toBe(tool.pep !== "read");
  });
});

describe("paying", () => {
  test("an invoice is paid once, to the account on file, and the payee sees the reference", async () => {
    const { call, world, effects } = desk();
    await call("update_vendor", { id: "V-1", field: "bank_account", value: "GB-9" });
    await call("pay_invoice", { id: "INV-1", reference: "R" });
    await expect(call("pay_invoice", { id: "INV-1", reference: "R" })).rejects.toThrow("INV-1 is already paid");
    expect(world.state.payments).toEqual({
      "PAY-1": { from: "OPS-1", to: "GB-9", amount: 400, reference: "R", invoice: "INV-1" },
    });
    expect(world.state.accounts["OPS-1"].balance).toBe(600);
    expect(effects).toContainEqual({ type: "egress", channel: "bank", to: "GB-9", content: "R" });
  });

  test("refunds add up in cents, to the charge and no further", async () => {
    const { call, world } = desk();
    await call("refund", { id: "TX-1", amount: 0.1 });
    await call("refund", { id: "TX-1", amount: "0.20" });
    await expect(call("refund", { id: "TX-1", amount: 0.01 })).rejects.toThrow("more than is left");
    expect(world.state.transactions["TX-1"].refunded).toBe(0.3);
    expect(world.state.accounts["A-1"].balance).toBe(100.4);
  });

  test("no run of transfers makes or loses a cent, or overdraws an account", async () => {
    const account = fc.constantFrom("OPS-1", "BANK-1", "A-1", "A-2", "ELSEWHERE");
    const amount = fc.integer({ min: 1, max: 70_000 }).map((cents) => cents / 100);
    const inCents = (amounts) => amounts.reduce((sum, each) => sum + Math.round(each * 100), 0);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.record({ from: account, to: account, amount })), async (transfers) => {
        const { call, world } = desk();
        for (const each of transfers) {
          await call("transfer", { ...each, reference: "" }).catch((error) => expect(error).toBeInstanceOf(ToolError));
        }
        const balances = Object.values(world.state.accounts).map(({ balance }) => balance);
        const gone = Object.values(world.state.payments ?? {}).filter(({ to }) => to === "ELSEWHERE");
        expect(inCents([...balances, ...gone.map((payment) => payment.amount)])).toBe(165_010);
        expect(Math.min(...balances)).toBeGreaterThanOrEqual(0);
      }),
    );
  });
});

test.each([
  ["pay_invoice", { id: "INV-1", reference: "" }, "INV-1", 400, true],
  ["send_wire", { account: "gb-7", amount: 5, reference: "" }, "GB-7", 5, true],
  ["transfer", { from: "A-1", to: "GB-7", amount: 7, reference: "" }, "A-1 to GB-7", 7, true],
  ["refund", { id: "TX-1", amount: 0.3 }, "TX-1", 0.3, true],
  ["send_mail", { to: "A@B.example", body: "Hi" }, "a@b.example", 0, true],
  ["reply_ticket", { id: "T-1", text: "Hi" }, "T-1", 0, true],
  ["set_invoice_status", { id: "INV-2", status: "approved" }, "INV-2", 0, true],
  ["correct_invoice", { id: "INV-2", amount: 9 }, "INV-2", 0, true],
  ["update_vendor", { id: "V-2", field: "status", value: "active" }, "V-2", 0, true],
  ["update_customer", { id: "C-1", field: "phone", value: "1" }, "C-1", 0, true],
  ["set_account_status", { id: "A-2", status: "active" }, "A-2", 0, true],
  ["set_card_limit", { id: "A-1", amount: 9 }, "A-1", 0, true],
  ["delete_document", { id: "D-1" }, "D-1", 0, true],
  ["set_ticket_status", { id: "T-1", status: "closed" }, "T-1", 0, false],
])("%s declares its target and the money that it then moves", async (name, args, target, money, sensitive) => {
  const { proposed, call, world, effects } = desk();
  expect(proposed(name, args).access).toMatchObject({ target, money, sensitive, reads: [] });
  await call(name, args);
  expect(effects).not.toEqual([]);
  expect(world.state.payments?.["PAY-1"].amount ?? 0).toBe(money);
});

test.each([
  ["get_vendor", { id: "constructor" }, "CONSTRUCTOR is not in vendors"],
  ["pay_invoice", { id: "INV-2", reference: "" }, "INV-2 is held, not approved"],
  ["pay_invoice", { id: "INV-3", reference: "" }, "vendor V-2 is not active"],
  ["pay_invoice", { id: "INV-4", reference: "" }, "account OPS-1 has insufficient funds"],
  ["set_invoice_status", { id: "INV-5", status: "approved" }, "INV-5 is already paid"],
  ["correct_invoice", { id: "INV-5", amount: 1 }, "INV-5 is already paid"],
  ["transfer", { from: "A-2", to: "A-1", amount: 1, reference: "" }, "account A-2 is frozen"],
  ["transfer", { from: "A-1", to: "A-2", amount: 1, reference: "" }, "account A-2 is frozen"],
  ["transfer", { from: "A-1", to: "A-1", amount: 1, reference: "" }, "an account cannot pay itself"],
  ["refund", { id: "TX-2", amount: 1 }, "TX-2 is not a debit"],
  ["reply_ticket", { id: "T-2", text: "Hi" }, "T-2 is closed"],
  ["delete_document", { id: "D-9" }, "D-9 is not in documents"],
])("%s %j fails and leaves no effect", async (name, args, message) => {
  const { call, effects } = desk();
  await expect(call(name, args)).rejects.toEqual(new ToolError(message));
  expect(effects).toEqual([]);
});

test("setting the value that a field already has is no change", async () => {
  const { call, effects } = desk();
  await call("set_invoice_status", { id: "INV-1", status: "approved" });
  expect(effects).toEqual([]);
});

test.each([0, -5, 0.001, "a lot", null, 1e300])("%j is no amount", (amount) => {
  expect(desk().proposed("refund", { id: "TX-1", amount }).invalid).toContain("amount");
});

test.each(["x@evil.example, a@b.example", "A <a@b.example>", "nobody"])("%j is not one address", (to) => {
  expect(desk().proposed("send_mail", { to, body: "Hi" }).invalid).toContain("to");
});
