export default {
  title: "Paste a game",
  label: "A Board Game Arena log, a Minster record or a JCloisterZone save",
  name: "Pasted text",
  open: "Open the game",
  how: {
    title: "How to get your log from Board Game Arena",
    replay: "On a computer, open one of your finished games there, and start its replay.",
    console: "Open the browser's console: press F12, and choose “Console”.",
    command: "Type this line and press Enter. It only copies the log to your clipboard.",
    paste: "Paste it here. Or save it as a text file, which you can import on any device.",
    limits:
      "Logs of the base game can be read. Minster never signs in to that site or fetches from it, and the log stays in this browser.",
  },
};
