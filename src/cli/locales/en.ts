export default {
  file: {
    ENOENT: "There is no such file.",
    EISDIR: "That is a folder, not a file.",
    EACCES: "You are not allowed to read the file.",
    other: "The file cannot be read: {{cause}}",
  },
  bench_one:
    "{{count, number}} game, {{gamesPerSecond, number(maximumFractionDigits: 0)}} games a second, mean score {{meanScore, number(maximumFractionDigits: 2)}}",
  bench_other:
    "{{count, number}} games, {{gamesPerSecond, number(maximumFractionDigits: 0)}} games a second, mean score {{meanScore, number(maximumFractionDigits: 2)}}",
  replay: {
    base: "Base game",
    move: "Move {{move}}",
    trace_one: "{{name}}: {{text}} ({{count}} legal move), {{scores}}",
    trace_other: "{{name}}: {{text}} ({{count}} legal moves), {{scores}}",
    final: "Final scoring",
    nothing: "Nobody has scored.",
    resigned: "resigned",
    timeout: "ran out of time",
    won_one: "{{names}} wins.",
    won_other: "{{names}} share the win.",
    unfinished_one: "The game is not over: {{name}} is to move, with {{count}} tile left.",
    unfinished_other: "The game is not over: {{name}} is to move, with {{count}} tiles left.",
  },
  review: {
    empty: "No turn has been played, so there is nothing to judge.",
    flawless: "Nobody made an inaccuracy, a mistake or a blunder.",
    turn: "Move {{move}}, {{name}}: {{mark}} {{symbol}}  {{cost}}",
    played: "Played",
    better: "Better",
    columns: { score: "Score", chance: "Chance", loss: "Loss", luck: "Luck" },
    loss: "Loss: the expected points given up a turn, on average.",
    luck: "Luck: the points by which a player's tiles were better than average draws.",
  },
  match: {
    result: "Of {{games}} games, A won {{wins}}, drew {{draws}} and lost {{losses}} (seed {{seed}}).",
    share: "Share",
    margin: "Margin",
    elo: "Elo",
    number: {
      share: "{{number, number(style: percent; minimumFractionDigits: 1)}}",
      margin: "{{number, number(signDisplay: exceptZero; minimumFractionDigits: 1; maximumFractionDigits: 1)}}",
      elo: "{{number, number(signDisplay: exceptZero; maximumFractionDigits: 0)}}",
    },
    interval: "{{value}} (95% interval: {{low}} to {{high}})",
    none: "no game was played to its end",
    times:
      "{{meanTurnMs, number(maximumFractionDigits: 0)}} ms a turn on average, {{worstTurnMs, number(maximumFractionDigits: 0)}} ms at worst",
    forfeits_one: "forfeited {{count}} game",
    forfeits_other: "forfeited {{count}} games",
    forfeit: "Game {{game}}: {{side}} ({{name}}) forfeits. {{reason}}",
    foul: {
      crashed: "It crashed or exited without an answer ({{detail}}).",
      hung: "It hung: no answer came in {{detail}} ms. --timeout allows more.",
      "bad-answer": 'It answered without a "move": {{detail}}',
      "illegal-move": "{{detail}}",
    },
    unknownSide: '"{{name}}" is neither a command nor one of the levels: {{levels}}.',
    noEnd: 'The move "end" is illegal in a match.',
    cannotSave: "Cannot save records in {{folder}}: {{cause}}",
    sprt: {
      high: "Sequential test passed: A's lead is nearer {{high}} Elo than {{low}} (LLR {{llr, number(maximumFractionDigits: 2)}}).",
      low: "Sequential test failed: A's lead is nearer {{low}} Elo than {{high}} (LLR {{llr, number(maximumFractionDigits: 2)}}).",
      undecided:
        "Sequential test undecided between {{low}} and {{high}} Elo (LLR {{llr, number(maximumFractionDigits: 2)}}).",
    },
  },
};
