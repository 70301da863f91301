import { useEffect, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { makePlace, parsePlace, type ReviewPlace } from "./place.ts";
import type { Subject } from "./subject.ts";

/** Browsers refuse a page that rewrites its address as fast as a held key steps. Safari allows 100 times in 30 s. */
const PAUSE_MS = 350;

interface PlaceControl {
  place: ReviewPlace;
  /** Leaves no entry in the history, so that Back is not a walk through every turn. */
  move(place: ReviewPlace): void;
  /** Back returns from there. */
  enter(place: ReviewPlace): void;
}

/** The address holds the place, so Back and a reload keep it. */
export function usePlace({ address, labels }: Subject): PlaceControl {
  const [location, navigate] = useLocation();
  const [unwritten, setUnwritten] = useState<{ from: string; to: string }>();
  if (unwritten && unwritten.from !== location) setUnwritten(undefined);
  const shown = unwritten?.to ?? location;
  const writtenAt = useRef(-PAUSE_MS);

  useEffect(() => {
    if (shown === location) return;
    const { hash } = window.location;
    const write = (): void => {
      // This screen stays mounted while the next one loads.
      if (window.location.hash !== hash) return;
      writtenAt.current = performance.now();
      navigate(shown, { replace: true });
    };
    const wait = writtenAt.current + PAUSE_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [shown, location, navigate]);

  const addressOf = (place: ReviewPlace): string => address + makePlace(place, labels);
  return {
    place: useMemo(() => parsePlace(shown.slice(address.length), labels), [shown, address, labels]),
    move: (place) => setUnwritten({ from: location, to: addressOf(place) }),
    enter(place): void {
      if (shown !== location) navigate(shown, { replace: true });
      navigate(addressOf(place));
    },
  };
}
