// Output that is safe in a terminal, whatever a file or a player's name holds.

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Spells out control characters as JSON does, so that they do nothing and JSON keeps its meaning. */
function plain(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${plain(line)}\n`).join(""));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function warn(line: string): void {
  process.stderr.write(`${plain(line)}\n`);
}
