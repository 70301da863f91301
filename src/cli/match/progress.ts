// A progress bar on standard error: redrawn in a terminal, and a line now and then in a log.
import { warn } from "../terminal.ts";

const WIDTH = 24;
const LOG_INTERVAL_MS = 10_000;
const CLEAR_LINE = "\r\u001b[K";

export class Progress {
  readonly #total: number;
  readonly #start = performance.now();
  #loggedAt = Number.NEGATIVE_INFINITY;

  constructor(total: number) {
    this.#total = total;
  }

  show(done: number, note: string): void {
    const now = performance.now();
    const filled = Math.floor((done / this.#total) * WIDTH);
    const secondsLeft = Math.round((((now - this.#start) / done) * (this.#total - done)) / 1000);
    const clock = done > 0 ? `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, "0")}` : "-:--";
    const line = `[${"#".repeat(filled).padEnd(WIDTH, "-")}] ${done}/${this.#total}  ${clock}  ${note}`.trimEnd();
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    else if (done === this.#total || now - this.#loggedAt >= LOG_INTERVAL_MS) {
      this.#loggedAt = now;
      warn(line);
    }
  }

  /** Makes room for other output. */
  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}
