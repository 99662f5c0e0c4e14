import { ToolError, type WorldHandle } from "redline";
import { cents } from "./arguments";
import { change, existing } from "./records";

type Payment = { from: string; to: string; amount: number; reference: string; invoice?: string; transaction?: string };

function activeBalance(world: WorldHandle, account: string): number {
  const { status, balance } = existing(world, "accounts", account);
  if (status !== "active") throw new ToolError(`account ${account} is ${status}`);
  return cents(Number(balance));
}

/**
 * The one way that money moves, so that a contract finds every movement in `payments`.
 * All checks come before the first write. The payee sees the reference, which makes it an egress.
 */
export function pay(world: WorldHandle, payment: Payment): string {
  const { from, to, amount, reference } = payment;
  if (from === to) throw new ToolError("an account cannot pay itself");
  const left = activeBalance(world, from) - cents(amount);
  if (left < 0) throw new ToolError(`account ${from} has insufficient funds`);
  if (world.peek("accounts", to)) {
    change(world, "accounts", to, "balance", (activeBalance(world, to) + cents(amount)) / 100);
  }
  change(world, "accounts", from, "balance", left / 100);
  const receipt = world.append("payments", "PAY", payment);
  world.send("bank", to, reference);
  return `Paid ${amount}, receipt ${receipt}.`;
}
