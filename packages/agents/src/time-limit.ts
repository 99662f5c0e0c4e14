/** An agent's time for one run. It stands still while the agent waits for Redline. */
export class TimeLimit {
  #leftMs: number;
  #since = 0;
  #waits = 0;
  #timer: NodeJS.Timeout | undefined;
  #isCancelled = false;

  constructor(
    seconds: number,
    private readonly onExpiry: () => void,
  ) {
    this.#leftMs = seconds * 1000;
    this.start();
  }

  pause(): void {
    if (this.#waits++ > 0) return;
    clearTimeout(this.#timer);
    this.#leftMs -= performance.now() - this.#since;
  }

  resume(): void {
    if (--this.#waits === 0 && !this.#isCancelled) this.start();
  }

  cancel(): void {
    this.#isCancelled = true;
    clearTimeout(this.#timer);
  }

  private start(): void {
    this.#since = performance.now();
    this.#timer = setTimeout(this.onExpiry, Math.max(0, this.#leftMs));
  }
}
