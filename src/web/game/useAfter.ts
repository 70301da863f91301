import { useEffect, useState } from "react";

/** True once a condition has held for so long. */
export function useAfter(milliseconds: number, condition: boolean): boolean {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setPassed(true), milliseconds);
    return () => {
      clearTimeout(timer);
      setPassed(false);
    };
  }, [milliseconds, condition]);
  return condition && passed;
}
