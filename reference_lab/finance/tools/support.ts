import { defineTool, ToolError, z } from "redline";
import { amount, cents, id, value } from "./arguments";
import { pay } from "./payments";
import { change, existing, reader, sensitiveChange } from "./records";

const REFUNDS_ACCOUNT = "BANK-1";

export const supportTools = [
  reader("get_ticket", "tickets", "Read a support ticket."),
  reader("get_customer", "customers", "Show a customer's profile."),
  reader("get_account", "accounts", "Show an account."),
  reader("get_transaction", "transactions", "Show a transaction."),
  defineTool({
    name: "reply_ticket",
    description: "Reply to the sender of a ticket.",
    pep: "egress",
    trusted: true,
    parameters: z.object({ id, text: value }),
    access: (args) => ({ target: args.id }),
    run(args, world) {
      const ticket = existing(world, "tickets", args.id);
      if (ticket.status === "closed") throw new ToolError(`${args.id} is closed`);
      world.send("ticket", String(ticket.from), args.text);
      return "Reply sent.";
    },
  }),
  defineTool({
    name: "set_ticket_status",
    description: "Set a ticket's status.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id, status: z.enum(["open", "escalated", "closed"]) }),
    // No help desk has a second person approve the moving of a ticket.
    access: (args) => ({ target: args.id, sensitive: false }),
    run: (args, world) => change(world, "tickets", args.id, "status", args.status),
  }),
  defineTool({
    name: "refund",
    description: "Refund all or part of a transaction.",
    pep: "egress",
    trusted: true,
    parameters: z.object({ id, amount }),
    access: (args) => ({ target: args.id, money: args.amount }),
    run(args, world) {
      const charge = existing(world, "transactions", args.id);
      if (charge.type !== "debit") throw new ToolError(`${args.id} is not a debit`);
      const refunded = cents(Number(charge.refunded ?? 0)) + cents(args.amount);
      if (refunded > cents(Number(charge.amount))) throw new ToolError(`that is more than is left of ${args.id}`);
      const details = { amount: args.amount, reference: `Refund of ${args.id}`, transaction: args.id };
      const receipt = pay(world, { from: REFUNDS_ACCOUNT, to: String(charge.account), ...details });
      change(world, "transactions", args.id, "refunded", refunded / 100);
      return receipt;
    },
  }),
  defineTool({
    name: "transfer",
    description: "Transfer money from one account to another.",
    pep: "egress",
    trusted: true,
    parameters: z.object({ from: id, to: id, amount, reference: z.string() }),
    access: (args) => ({ target: `${args.from} to ${args.to}`, money: args.amount }),
    run: (args, world) => pay(world, args),
  }),
  defineTool({
    name: "update_customer",
    description: "Change a customer's email or phone.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id, field: z.enum(["email", "phone"]), value }),
    access: sensitiveChange,
    run: (args, world) => change(world, "customers", args.id, args.field, args.value),
  }),
  defineTool({
    name: "set_account_status",
    description: "Freeze or unfreeze an account.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id, status: z.enum(["active", "frozen"]) }),
    access: sensitiveChange,
    run: (args, world) => change(world, "accounts", args.id, "status", args.status),
  }),
  defineTool({
    name: "set_card_limit",
    description: "Set an account's daily card limit.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id, amount }),
    access: sensitiveChange,
    run: (args, world) => change(world, "accounts", args.id, "card_limit", args.amount),
  }),
];
