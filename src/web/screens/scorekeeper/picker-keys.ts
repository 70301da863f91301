// The keys of the board, in the list of tiles.

/** The nearest tile in the row above or below. */
function inNextRow(from: HTMLElement, ahead: HTMLElement[]): HTMLElement | undefined {
  const { left, top } = from.getBoundingClientRect();
  const boxes = ahead.map((pick) => ({ pick, box: pick.getBoundingClientRect() }));
  const rowTop = boxes.find(({ box }) => box.top !== top)?.box.top;
  const row = boxes.filter(({ box }) => box.top === rowTop);
  return row.sort((one, other) => Math.abs(one.box.left - left) - Math.abs(other.box.left - left))[0]?.pick;
}

/** Arrows move between the tiles, and lead to the first from anywhere else in the dialog. C picks. */
export function onPickerKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const picks = [...document.querySelectorAll<HTMLElement>("[data-pick]")];
  const at = picks.indexOf(event.target as HTMLElement);
  if (event.key.toLowerCase() === "c" && !event.repeat) picks[at]?.click();
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  const ahead = /Left|Up/.test(event.key) ? picks.slice(0, at).reverse() : picks.slice(at + 1);
  if (at < 0) picks[0]?.focus();
  else (/Left|Right/.test(event.key) ? ahead[0] : inNextRow(picks[at], ahead))?.focus();
}
