// A list on the projector, which turns its own pages.
import { type JSX, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";

const PAGE_MS = 10_000;

interface Props<Item> {
  title: string;
  items: Item[];
  /** The most on a page. Long names and remarks leave room for fewer. */
  rows: number;
  children(items: Item[]): ReactNode;
}

export function Paged<Item>({ title, items, rows, children }: Props<Item>): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const [turns, setTurns] = useState(0);
  const [room, setRoom] = useState({ rows });
  const pages = Math.max(1, Math.ceil(items.length / room.rows));
  const [page, size] = [turns % pages, Math.ceil(items.length / pages)];

  useEffect(() => {
    const timer = setInterval(() => setTurns((turned) => turned + 1), PAGE_MS);
    const fitAnew = (): void => setRoom({ rows });
    addEventListener("resize", fitAnew);
    return () => {
      clearInterval(timer);
      removeEventListener("resize", fitAnew);
    };
  }, [rows]);

  // Nobody can scroll a wall.
  useLayoutEffect(() => {
    const { scrollHeight, clientHeight } = card.current as HTMLElement;
    if (scrollHeight > clientHeight && size > 1) setRoom({ rows: size - 1 });
  });

  return (
    <section className="card" ref={card}>
      <header className="event-heading">
        <h2>{title}</h2>
        {pages > 1 && <span className="muted">{`${page + 1} / ${pages}`}</span>}
      </header>
      {children(items.slice(page * size, (page + 1) * size))}
    </section>
  );
}
