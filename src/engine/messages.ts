// Why a move is illegal by the base game's rules, in English. Each expansion words its own.

export const REFUSALS = {
  "game-over": "The game is over.",
  "expected-tile": "A tile must be placed next.",
  "expected-figure": "A meeple or a pass must follow the tile.",
  "unknown-tile": "There is no such tile.",
  "tile-not-in-game": "That tile belongs to an expansion that this game does not use.",
  "tile-used-up": "No copy of that tile is left.",
  "tile-fits": "The tile fits somewhere, so it may not be discarded.",
  "square-taken": "That square has a tile already.",
  "no-neighbour": "A tile must share a side with another.",
  "edge-mismatch": "To the {{side}}, {{shows}} would meet {{meets}}.",
  "figure-not-in-game": "This game is played without that figure.",
  "no-figure-left": "The player has no such figure left.",
  "no-tile-there": "There is no tile on that square.",
  "no-such-spot": "The tile has no such spot.",
  "not-this-tile": "The figure must go on the tile just placed.",
  "no-farmers": "This game is played without farmers.",
  "feature-occupied": "That feature has a meeple on it already.",
  "feature-finished": "That feature is finished.",
  "no-figure-there": "No meeple stands there.",
};
