import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  finalCauses: ["goods"],
  words: {
    en: {
      action: {
        builder: {
          name: "Builder",
          line: "Extend his road or city later, and you take an extra turn.",
          prompt: "Choose a road or city of yours for him, or pass.",
        },
        pig: {
          name: "Pig",
          line: "If you score its field, each city pays you 1 more.",
          prompt: "Choose a field of yours for it, or pass.",
        },
      },
    },
    de: {
      action: {
        builder: {
          name: "Baumeister",
          line: "Erweiterst du später seine Straße oder Stadt, bist du gleich noch einmal dran.",
          prompt: "Wähle eine deiner Straßen oder Städte oder passe.",
        },
        pig: {
          name: "Schwein",
          line: "Wertest du seine Wiese, bringt dir jede Stadt 1 mehr.",
          prompt: "Wähle eine deiner Wiesen oder passe.",
        },
      },
    },
  },
} satisfies ScreenPart;
