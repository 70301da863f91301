import { keyboardInUse } from "../../ui/input.ts";

/** The control that the keyboard was on has left the page. */
export const isFocusLost = (): boolean => keyboardInUse.current && document.activeElement === document.body;
