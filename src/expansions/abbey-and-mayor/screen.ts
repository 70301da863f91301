import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  finalCauses: ["barn"],
  declines: { keep: "abbey" },
  sounds: { abbey: "tile" },
  words: {
    en: {
      action: {
        mayor: { name: "Mayor", line: "Counts for as many meeples as his city has pennants." },
        wagon: { name: "Wagon", line: "Once scored, it may move on to a free feature nearby." },
        barn: {
          name: "Barn",
          line: "The field’s farmers score now and go home; the barn scores 4 a city at the end.",
          prompt: "Choose a corner for the barn, or pass.",
          option: "Barn on the north-west corner of {{where}}",
        },
        abbey: {
          name: "Abbey",
          line: "Fills a hole, and is a monastery.",
          option: "Abbey at {{where}}",
          confirm: "Lay the abbey",
        },
      },
      decision: {
        abbey: {
          yours: "Your turn",
          theirs: "{{name}}’s turn",
          prompt: "Choose a hole for your abbey, or keep it.",
          decline: "Keep the abbey",
          stopAsking: "Keep it, and don’t ask again until I say",
          askAgain: "Ask about my abbey again",
        },
        wagon: {
          yours: "Your wagon may move on",
          theirs: "{{name}}’s wagon may move on",
          prompt: "Choose a free feature nearby, or take it home.",
          decline: "Take it home",
        },
      },
    },
    de: {
      action: {
        mayor: { name: "Bürgermeister", line: "Zählt so viele Meeples, wie seine Stadt Wappen hat." },
        wagon: { name: "Wagen", line: "Nach seiner Wertung darf er auf ein freies Gebiet nebenan fahren." },
        barn: {
          name: "Gutshof",
          line: "Die Bauern der Wiese punkten sofort und gehen heim; der Hof bringt am Ende 4 je Stadt.",
          prompt: "Wähle eine Ecke für den Gutshof oder passe.",
          option: "Gutshof auf die Nordwestecke von: {{where}}",
        },
        abbey: {
          name: "Abtei",
          line: "Füllt eine Lücke und ist ein Kloster.",
          option: "Abtei auf Feld: {{where}}",
          confirm: "Abtei legen",
        },
      },
      decision: {
        abbey: {
          yours: "Du bist dran",
          theirs: "{{name}} ist dran",
          prompt: "Wähle eine Lücke für deine Abtei oder behalte sie.",
          decline: "Abtei behalten",
          stopAsking: "Behalten und vorerst nicht mehr fragen",
          askAgain: "Wieder nach meiner Abtei fragen",
        },
        wagon: {
          yours: "Dein Wagen darf weiterfahren",
          theirs: "Der Wagen von {{name}} darf weiterfahren",
          prompt: "Wähle ein freies Gebiet nebenan oder hol ihn heim.",
          decline: "Heimholen",
        },
      },
    },
  },
} satisfies ScreenPart;
