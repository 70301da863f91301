// One side of a match: a child process that speaks the bot protocol, and that cannot be trusted to.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { excerpt } from "../../record/error.ts";
import { linesOf } from "../lines.ts";

const STDERR_KEPT = 2000;
const EXIT_WAIT_MS = 1000;

export interface Side {
  name: string;
  /** With `args`, an executable; without, a line for the shell. */
  command: string;
  args?: string[];
  timeMs: number;
  timeoutMs: number;
}

/** What a bot did to forfeit. */
export class Foul extends Error {
  readonly code: "crashed" | "hung" | "bad-answer" | "gave-error" | "illegal-move";
  readonly detail: string;

  constructor(code: Foul["code"], detail: string) {
    super(`${code}: ${detail}`);
    this.code = code;
    this.detail = detail;
  }
}

function parsed(line: string | undefined): { move?: unknown; error?: { message?: unknown } } {
  try {
    return JSON.parse(line ?? "") ?? {};
  } catch {
    return {};
  }
}

/** A bot that cannot read a record may still name a move. To take that for play would make it look merely weak. */
function moveIn(line: string | undefined): string {
  const { move, error } = parsed(line);
  if (error) throw new Foul("gave-error", String(error.message ?? JSON.stringify(error)).slice(0, 200));
  if (typeof move !== "string") throw new Foul("bad-answer", excerpt(line ?? "…"));
  return move;
}

export class Contestant {
  readonly side: Side;
  /** Until its first answer, a bot's time includes that of starting up. */
  hasAnswered = false;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncGenerator<string | undefined, void>;
  readonly #ended: Promise<string>;
  #stderr = "";

  constructor(side: Side) {
    this.side = side;
    // In a process group of its own, so that `stop` also reaches whatever its shell started.
    const child = spawn(side.command, side.args ?? [], { shell: !side.args, detached: true, windowsHide: true });
    this.#child = child;
    this.#lines = linesOf(child.stdout);
    this.#ended = new Promise((resolve) => {
      child.on("error", (error) => resolve(error.message));
      child.on("close", (status, signal) => resolve(signal ?? `exit ${status}`));
    });
    // A bot that has gone is noticed by the end of its output.
    child.stdin.on("error", () => {});
    child.stderr.on("data", (chunk) => {
      this.#stderr = `${this.#stderr}${chunk}`.slice(-STDERR_KEPT);
    });
  }

  /** Gives the text of its move, or throws a `Foul`. */
  async ask(question: object): Promise<string> {
    const { timeMs, timeoutMs } = this.side;
    this.#child.stdin.write(`${JSON.stringify({ ...question, timeMs })}\n`);
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Foul("hung", String(timeoutMs))), timeoutMs);
    });
    const answer = await Promise.race([this.#lines.next(), silence]).finally(() => clearTimeout(timer));
    if (answer.done) throw new Foul("crashed", await this.#lastWords());
    this.hasAnswered = true;
    return moveIn(answer.value);
  }

  /** Ends its input, and gives it a moment to go by itself. */
  async dismiss(): Promise<void> {
    this.#child.stdin.end();
    await this.#exit();
    this.stop();
  }

  stop(): void {
    const { pid, stdin, stdout, stderr } = this.#child;
    try {
      if (pid !== undefined) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
    // A pending read would fail as its stream is destroyed, so the streams are only let go of.
    for (const stream of [stdin, stdout, stderr]) (stream as unknown as { unref(): void }).unref();
  }

  #exit(): Promise<string> {
    return Promise.race([this.#ended, sleep(EXIT_WAIT_MS, "EOF", { ref: false })]);
  }

  async #lastWords(): Promise<string> {
    const status = await this.#exit();
    const lines = this.#stderr.trim().split("\n");
    const telling = (lines.findLast((line) => /^\S*error\b/i.test(line)) ?? lines[lines.length - 1]).trim();
    return telling === "" ? status : `${status}, ${telling.slice(0, 200)}`;
  }
}
