import { type JSX, type ReactNode, useEffect, useRef, useState } from "react";

const NEAR = { rootMargin: "400px", scrollMargin: "400px" };

/** A box, sized by its class, that draws a costly picture only once it is about to be scrolled into view. */
export function WhenNear({ className, children }: { className: string; children: ReactNode }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    if (near || !box.current) return;
    const observer = new IntersectionObserver((seen) => setNear(seen.some((entry) => entry.isIntersecting)), NEAR);
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [near]);
  return (
    <div ref={box} className={className} aria-hidden>
      {near && children}
    </div>
  );
}
