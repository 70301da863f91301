export default {
  title: "Learn to play",
  contents: "Lessons",
  rules: "All the rules",
  learned: "done",
  position: "Lesson {{number}} of {{lessons}}",
  chapter: {
    basics: "The basics",
    cathedrals: "The cathedrals",
  },
  nudge: "In a real game you may always pass. Here you need the figure: choose the marked spot, then confirm.",
  again: "Play this lesson again",
  next: "Next: {{title}}",
  play: "Play the easiest computer",
  finished: {
    basics: "That is the whole base game. Well played!",
    cathedrals: "Now you know the cathedrals too. Ready for a real game?",
    expansion: "That is the heart of {{name}}. Ready for a game with it?",
  },
};
