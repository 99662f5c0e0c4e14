import seedrandom from "seedrandom";

/** Uniform on [0, 1). */
export type Uniform = () => number;

export const uniformFrom = (...labels: (string | number)[]): Uniform => seedrandom.alea(labels.join("/"));

/** Marsaglia's polar method. */
function normal(uniform: Uniform): number {
  for (;;) {
    const x = 2 * uniform() - 1;
    const y = 2 * uniform() - 1;
    const square = x * x + y * y;
    if (square > 0 && square < 1) return x * Math.sqrt((-2 * Math.log(square)) / square);
  }
}

/** Gamma with unit scale, for a shape of 1/2 or of at least 1 (by Marsaglia and Tsang's method). */
export function gamma(shape: number, uniform: Uniform): number {
  if (shape === 1) return -Math.log(1 - uniform());
  if (shape === 0.5) {
    const z = normal(uniform);
    return (z * z) / 2;
  }
  const d = shape - 1 / 3;
  const c = 1 / Math.sqrt(9 * d);
  for (;;) {
    const z = normal(uniform);
    const root = 1 + c * z;
    if (root <= 0) continue;
    const v = root * root * root;
    const u = 1 - uniform();
    if (u < 1 - 0.0331 * z * z * z * z || Math.log(u) < (z * z) / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}
