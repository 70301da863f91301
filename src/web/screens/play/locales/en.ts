export default {
  export: "Export",
  review: "Review",
  rules: "Rules",
  again: "Play again",
  newGame: "New game",
  undone: "The last turn is undone.",
  redone: "The turn is played again.",
  paused: "The computer is to move in this imported game, and waits for your word.",
  playOn: "Play on",
  finish: {
    title: "Finish now and score",
    later: "Finish and score (after this turn)",
    text: "The game ends here, and unfinished features and fields are scored. Undo takes this back.",
    confirm: "Finish",
  },
  computerFailed: "The computer player could not be loaded. Check your connection.",
  retry: "Try again",
  damaged: "This saved game is damaged",
  missing: {
    title: "This game is not here",
    text: "Games are kept in the browser in which they were played. To bring one over, export it there and import it here.",
  },
};
