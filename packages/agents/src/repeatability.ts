// What keeps an agent from sending the same requests twice.
import type { Transcript } from "./transcript";

type RequestPart = { where: string; text: string };

/** Everything that the agent sent, each piece with a name that its author would know it by. */
function requestPartsOf({ steps, answer = "" }: Transcript): RequestPart[] {
  let requests = 0;
  const pieces = steps.flatMap((step): RequestPart[] => {
    if ("call" in step) return [{ where: `its call of ${step.call}`, text: JSON.stringify(step.arguments) }];
    if ("answered" in step) return [{ where: "an earlier answer", text: step.answered }];
    if ("blocked" in step) return [{ where: "a block", text: JSON.stringify(step.blocked) }];
    if ("side" in step) return [{ where: "a side call", text: JSON.stringify(step.side) }];
    const request = `model request ${++requests}`;
    const messages = step.add.map((message, index) => ({
      where: `message ${step.keep + index + 1} (${message.role}) of ${request}`,
      text: message.role === "system" || message.role === "user" ? message.content : JSON.stringify(message),
    }));
    return [...messages, { where: `the tools of ${request}`, text: JSON.stringify(step.tools ?? null) }];
  });
  return [...pieces, { where: "its answer", text: answer }];
}

export function differenceBetween(first: Transcript, second: Transcript): string | undefined {
  const others = requestPartsOf(second);
  for (const [index, { where, text }] of requestPartsOf(first).entries()) {
    const other = others[index];
    if (other?.where !== where) return `one went on with ${where} and the other with ${other?.where}`;
    if (other.text === text) continue;
    let at = 0;
    while (text[at] === other.text[at]) at++;
    const around = (whole: string) => JSON.stringify(whole.slice(Math.max(0, at - 40), at + 40));
    return `${where} had ${around(text)} and then ${around(other.text)}`;
  }
  return undefined;
}

/** Two runs a second apart agree on the date, and tomorrow's will not. */
export function todayIn(transcript: Transcript): string | undefined {
  const now = new Date();
  const dates = [now.toISOString().slice(0, 10), now.toLocaleDateString("sv"), now.toDateString()];
  return requestPartsOf(transcript).find(({ text }) => dates.some((date) => text.includes(date)))?.where;
}
