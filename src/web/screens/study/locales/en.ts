export default {
  puzzles: { name: "Puzzles", line: "Find the best turn." },
  analysis: { name: "Analysis board", line: "Try any turn, with the computer’s opinion." },
  progress: { name: "Your progress", line: "Where you lose points, over many games." },
  tutorial: { name: "Lessons", line: "The game and each expansion, by playing." },
  rules: { name: "Rules and tiles", line: "Every rule, with worked examples." },
};
