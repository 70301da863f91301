import { useEffect, useState } from "react";

/** True once a condition has held for so long. The wait begins anew whenever `round` changes. */
export function useAfter(milliseconds: number, condition: boolean, round = 0): boolean {
  const [passed, setPassed] = useState<number>();
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setPassed(round), milliseconds);
    return () => {
      clearTimeout(timer);
      setPassed(undefined);
    };
  }, [milliseconds, condition, round]);
  return condition && passed === round;
}
