/** What a push message holds, for src/web/public/push.js. */
export interface PushMessage {
  title: string;
  body: string;
  /** The page's address to open, after the `#`. A message replaces an earlier one with the same. */
  route: string;
}
