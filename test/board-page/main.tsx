// A page with nothing but a board, which its tests and its benchmark steer through `window.stage`.
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { Board } from "../../src/web/board/Board.tsx";
import type { Stage } from "./stage.ts";

const root = createRoot(document.getElementById("root") as HTMLElement);

const stage: Stage = {
  calls: [],
  board: null,
  show(props, afterSquare) {
    const note =
      (name: string) =>
      (...values: unknown[]): void =>
        void stage.calls.push([name, ...values]);
    const board = (
      <Board
        label="Board"
        ref={(handle) => {
          stage.board = handle;
        }}
        onSquare={
          props.squares &&
          ((square) => {
            note("square")(square);
            if (afterSquare) stage.show({ ...props, ...afterSquare });
          })
        }
        onRotate={note("rotate")}
        onChoice={note("choice")}
        onInspectSquare={props.diagram ? undefined : note("inspect square")}
        onInspect={props.diagram ? undefined : note("inspect")}
        {...props}
      />
    );
    flushSync(() => root.render(board));
  },
};
window.stage = stage;
