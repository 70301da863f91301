import { type CSSProperties, type JSX, useImperativeHandle, useRef } from "react";
import type { Place, Square } from "../../rules/types.ts";
import { FigureIcon } from "./FigureIcon.tsx";
import type { BoardProps } from "./props.ts";
import { TileImage } from "./TileImage.tsx";

function offset({ spot }: Partial<Place>): [number, number] {
  const edge = spot?.split(":")[1] ?? "";
  const count = (letter: string): number => edge.split(letter).length - 1;
  const reach = edge.length > 1 ? 0.19 : 0.3;
  return [0.5 + (count("E") - count("W")) * reach, 0.5 + (count("S") - count("N")) * reach];
}

export function Board(props: BoardProps): JSX.Element {
  const { tiles, preview, pendingFigure, dragon } = props;
  const root = useRef<HTMLElement>(null);
  const left = Math.min(0, ...tiles.map(({ x }) => x)) - 1;
  const top = Math.min(0, ...tiles.map(({ y }) => y)) - 1;
  const box = (at: Square, size = 96): CSSProperties => ({
    position: "absolute",
    left: (at.x - left + offset(at)[0]) * 96 - size / 2,
    top: (at.y - top + offset(at)[1]) * 96 - size / 2,
    width: size,
    height: size,
    padding: 0,
  });
  useImperativeHandle(props.ref, () => ({
    fit: () => root.current?.scrollTo(0, 0),
    zoomIn: () => undefined,
    zoomOut: () => undefined,
    reveal: () => undefined,
    toScreen: () => ({ x: 0, y: 0 }),
    focus: () => root.current?.querySelector("button")?.focus(),
  }));
  return (
    <section
      ref={root}
      aria-label={props.label}
      className={props.className}
      style={{ position: "relative", overflow: "auto", width: "100%", height: "100%" }}
    >
      {tiles.map((tile) => (
        <div key={`${tile.x},${tile.y}`} style={box(tile)} data-tile={tile.tile} data-at={`${tile.x},${tile.y}`}>
          <TileImage {...tile} size={96} />
        </div>
      ))}
      {props.squares?.map((square) => (
        <button
          type="button"
          key={`${square.x},${square.y}`}
          style={box(square)}
          data-square={`${square.x},${square.y}`}
          aria-label={square.label}
          onClick={() => props.onSquare?.(square)}
        />
      ))}
      {preview && (
        <button
          type="button"
          style={box(preview)}
          data-preview={`${preview.x},${preview.y}`}
          data-rotation={preview.rotation}
          aria-label={preview.label}
          onClick={props.onRotate}
        >
          <TileImage tile={preview.tile} rotation={preview.rotation} size="100%" />
        </button>
      )}
      {[...(props.figures ?? []), ...(pendingFigure ? [pendingFigure] : [])].map((figure) => (
        <div key={`${figure.x},${figure.y} ${figure.spot}`} style={box(figure, 30)}>
          <FigureIcon figure={figure.figure} colour={props.colours?.[figure.player]} size={30} />
        </div>
      ))}
      {dragon && (
        <div style={box(dragon, 50)}>
          <FigureIcon figure="dragon" size={50} />
        </div>
      )}
      {props.spots?.map((spot) => (
        <button
          type="button"
          key={`${spot.x},${spot.y} ${spot.spot}`}
          style={box(spot, 18)}
          data-spot={`${spot.x},${spot.y} ${spot.spot}`}
          aria-label={spot.label}
          onClick={() => props.onSpot?.(spot)}
        />
      ))}
      {props.dragonSteps?.map((step) => (
        <button
          type="button"
          key={`${step.x},${step.y}`}
          style={box(step, 44)}
          data-dragon-step={`${step.x},${step.y}`}
          aria-label={step.label}
          onClick={() => props.onDragonStep?.(step)}
        />
      ))}
      {props.pins?.map(({ key, at, side, content }) => (
        <div
          key={key}
          style={{ ...box(at, 0), translate: side === "below" ? "-48px 52px" : undefined, width: "max-content" }}
        >
          {content}
        </div>
      ))}
    </section>
  );
}
