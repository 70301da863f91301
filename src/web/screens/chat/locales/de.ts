export default {
  chat: "Chat",
  unread_one: "Chat: 1 neue Nachricht",
  unread_other: "Chat: {{count}} neue Nachrichten",
  room: { players: "Chat am Tisch", watchers: "Chat des Publikums" },
  apart: { players: "Das liest nur, wer mitspielt.", watchers: "Wer mitspielt, liest das nicht." },
  messages: "Nachrichten",
  message: "Nachricht",
  send: "Senden",
  profile: "Profil",
};
