const NOISE = "lost in noise";

export const count = (value) => Math.round(value).toLocaleString("en-US");
const figure = (unit) => (value) =>
  Number.isNaN(value) ? NOISE : `${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })}${unit}`;
export const seconds = figure(" s");
export const milliseconds = figure(" ms");
export const megabytes = figure(" MB");
export const times = figure("x");
export const FAILED = "**failed**";
export const cost = (measured) =>
  measured.isFailed ? FAILED : `${seconds(measured.seconds)}, ${megabytes(measured.megabytes)}`;

export function table(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
