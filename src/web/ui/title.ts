import { useEffect } from "react";

/** Sets the tab's title while the component is shown. */
export function useTitle(text: string | undefined): void {
  useEffect(() => {
    document.title = text ? `${text} · Minster` : "Minster";
  }, [text]);
}
