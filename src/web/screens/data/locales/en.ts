export default {
  file: {
    title: "Everything in one file",
    text: "Your games, score sheets, online seats, set-ups and settings live in this browser. Save them as one file, to keep or to take to another device. Restoring adds to what is here; where both have the same thing, the later one stays.",
    private: "Keep the file to yourself: whoever has it can play in your online seats.",
    restore: "Restore from a file",
  },
  toGames: "To your games",
  refused: "Nothing was restored from {{file}}.",
  fault: {
    "too-large": "It is larger than {{megabytes}} MB.",
    empty: "It is empty.",
    "cut-off": "It is cut off before its end.",
    "not-a-backup": "It was not made by “Save everything”. A single game is imported on the first page.",
    "bad-version": "Its “version” must be a whole number without quotation marks, such as 1.",
    newer: "A newer version of Minster made it.",
    damaged: "It is damaged.",
    unopened: "The browser could not read it.",
  },
  fate: {
    added_one: "One item was added.",
    added_other: "{{count}} items were added.",
    updated_one: "One item was brought up to date.",
    updated_other: "{{count}} items were brought up to date.",
    kept_one: "One item was here already.",
    kept_other: "{{count}} items were here already.",
    unreadable_one: "One item in the file is unreadable, and was left out.",
    unreadable_other: "{{count}} items in the file are unreadable, and were left out.",
    none: "The file holds nothing.",
  },
  keeping: {
    title: "Will this browser keep it?",
    kept: "Yes. It has agreed to keep Minster’s data until you clear it yourself.",
    unpromised:
      "It has not promised to. Browsers clear a site’s data when space runs short, and Safari after seven days without a visit.",
    declined: "It did not agree. Installing Minster as an app often helps; until then, save a file now and again.",
    ask: "Ask it to",
  },
};
