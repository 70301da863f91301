import type { KeyboardEvent } from "react";

export const keyboardInUse = { current: false };

/** Watches across screens, as a key pressed on one opens the next. */
export function watchInput(): void {
  const note = ({ type }: Event): void => {
    keyboardInUse.current = type === "keydown";
  };
  addEventListener("keydown", note, true);
  addEventListener("pointerdown", note, true);
}

/** For a text field in a long form: Enter leads on to the next such field, and sends nothing. */
export function leadOnAtEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const field = event.currentTarget;
  const fields = [...(field.form?.querySelectorAll<HTMLElement>("input[enterkeyhint=next]") ?? [])];
  const next = fields.slice(fields.indexOf(field) + 1).find((other) => other.closest("details:not([open])") === null);
  if (next) next.focus();
  // The last one only puts a phone's keyboard away: on the button, a second Enter would send the form after all.
  else if (matchMedia("(pointer: coarse)").matches) field.blur();
}
