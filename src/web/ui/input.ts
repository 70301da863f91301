export const keyboardInUse = { current: false };

/** Watches across screens, as a key pressed on one opens the next. */
export function watchInput(): void {
  const note = ({ type }: Event): void => {
    keyboardInUse.current = type === "keydown";
  };
  addEventListener("keydown", note, true);
  addEventListener("pointerdown", note, true);
}
