import { MAX_RECORD_BYTES } from "../record/read.ts";

const NEWLINE = 10;

/**
 * The lines of the bot protocol, without blank ones. Unlike `readline` it holds no more than a record may have: a
 * longer line is given as `undefined` at once, and its rest is skipped.
 */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string | undefined, void> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  function* finishLine(): Generator<string> {
    const line = bytes > MAX_RECORD_BYTES ? "" : Buffer.concat(pieces).toString().trim();
    pieces = [];
    bytes = 0;
    if (line !== "") yield line;
  }
  for await (const chunk of stream) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      const wasWithinLimit = bytes <= MAX_RECORD_BYTES;
      bytes += end - start;
      if (bytes <= MAX_RECORD_BYTES) pieces.push(chunk.subarray(start, end));
      else if (wasWithinLimit) yield undefined;
      if (newline >= 0) yield* finishLine();
      start = end + 1;
    }
  }
  yield* finishLine();
}
