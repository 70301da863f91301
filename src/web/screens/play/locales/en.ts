export default {
  export: "Export",
  review: "Review",
  rules: "Rules",
  again: "Play again",
  newGame: "New game",
  undone: "The last turn is undone.",
  computerFailed: "The computer player could not be loaded. Check your connection.",
  retry: "Try again",
  damaged: "This saved game is damaged",
  missing: {
    title: "This game is not here",
    text: "Games are kept in the browser in which they were played. To bring one over, export it there and import it here.",
  },
};
