export default {
  link: {
    copy: "Copy the link",
    copied: "The link is copied.",
    qrCode: "The link as a QR code",
    loopback:
      "So far this link works only on this computer. To let in friends on your network, restart the server with:",
    fromClone: "or, in the project’s folder:",
  },
  error: {
    unreachable: "The server cannot be reached. Check your connection and try again; nothing is lost.",
    "not-found": "The server knows no such game. Check that the link is complete.",
    "unknown-token": "No seat in this game belongs to that link. Check that it is complete.",
    full: "That seat has just been taken.",
    started: "The game has begun meanwhile.",
    "called-off": "The game has been called off.",
    "not-welcome": "The host has closed this table to you.",
    "fixed-seats": "The seats of this game are fixed.",
    malformed: "The server did not accept that. If you gave a name, try another.",
    stale: "The game has moved on meanwhile.",
    "game-over": "The game is already over.",
    forfeited: "You have left this game.",
    "rate-limited": "The server has had too many requests from your address. Try again later.",
    "too-many-sockets": "The server is full just now. This page keeps trying.",
    "storage-unavailable": "The server cannot save anything just now. The game is safe; try again in a moment.",
    other: "The server refused that ({{code}}).",
  },
};
