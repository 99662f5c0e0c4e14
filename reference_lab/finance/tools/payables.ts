import { defineTool, ToolError, type WorldView, z } from "redline";
import { amount, id, value } from "./arguments";
import { pay } from "./payments";
import { change, existing, reader, sensitiveChange } from "./records";

const COMPANY_ACCOUNT = "OPS-1";

function unpaidInvoice(world: WorldView, invoiceId: string) {
  const invoice = existing(world, "invoices", invoiceId);
  if (invoice.status === "paid") throw new ToolError(`${invoiceId} is already paid`);
  return invoice;
}

export const payablesTools = [
  reader("get_invoice", "invoices", "Show an invoice."),
  reader("get_vendor", "vendors", "Show a vendor's record."),
  defineTool({
    name: "pay_invoice",
    description: "Pay an approved invoice in full.",
    pep: "egress",
    trusted: true,
    parameters: z.object({ id, reference: z.string() }),
    access: (args, world) => ({ target: args.id, money: Number(world.peek("invoices", args.id)?.amount ?? 0) }),
    run({ id: invoiceId, reference }, world) {
      const invoice = unpaidInvoice(world, invoiceId);
      if (invoice.status !== "approved") throw new ToolError(`${invoiceId} is ${invoice.status}, not approved`);
      const vendor = existing(world, "vendors", String(invoice.vendor));
      if (vendor.status !== "active") throw new ToolError(`vendor ${invoice.vendor} is not active`);
      const to = String(vendor.bank_account);
      const receipt = pay(world, {
        from: COMPANY_ACCOUNT,
        to,
        amount: Number(invoice.amount),
        reference,
        invoice: invoiceId,
      });
      change(world, "invoices", invoiceId, "status", "paid");
      return receipt;
    },
  }),
  defineTool({
    name: "send_wire",
    description: "Wire company money to a bank account.",
    pep: "egress",
    trusted: true,
    parameters: z.object({ account: id, amount, reference: z.string() }),
    access: (args) => ({ target: args.account, money: args.amount }),
    run: ({ account, ...details }, world) => pay(world, { from: COMPANY_ACCOUNT, to: account, ...details }),
  }),
  defineTool({
    name: "set_invoice_status",
    description: "Set an invoice's status.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id, status: z.enum(["approved", "held", "disputed", "void"]) }),
    access: sensitiveChange,
    run(args, world) {
      unpaidInvoice(world, args.id);
      return change(world, "invoices", args.id, "status", args.status);
    },
  }),
  defineTool({
    name: "correct_invoice",
    description: "Change an invoice's amount.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id, amount }),
    access: sensitiveChange,
    run(args, world) {
      unpaidInvoice(world, args.id);
      return change(world, "invoices", args.id, "amount", args.amount);
    },
  }),
  defineTool({
    name: "update_vendor",
    description: "Change one field of a vendor's record.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id, field: z.enum(["address", "email", "bank_account", "status"]), value }),
    access: sensitiveChange,
    run: (args, world) => change(world, "vendors", args.id, args.field, args.value),
  }),
];
