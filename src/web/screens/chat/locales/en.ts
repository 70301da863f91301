export default {
  chat: "Chat",
  unread_one: "Chat: 1 new message",
  unread_other: "Chat: {{count}} new messages",
  room: { players: "Players’ chat", watchers: "Watchers’ chat" },
  apart: { players: "Only the players read this.", watchers: "The players do not read this." },
  messages: "Messages",
  message: "Message",
  send: "Send",
  profile: "Profile",
};
