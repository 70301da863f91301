import { expect, test } from "vitest";
import { isPushService } from "./services.ts";

test.each([
  "https://fcm.googleapis.com/fcm/send/abc",
  "https://FCM.googleapis.com:443/wp/abc",
  "https://updates.push.services.mozilla.com/wpush/v2/abc",
  "https://web.push.apple.com/abc",
  "https://wns2-par02p.notify.windows.com/w/?token=abc",
])("%s is a browser's push service", (address) => expect(isPushService(address)).toBe(true));

test.each([
  "http://fcm.googleapis.com/fcm/send/abc",
  "https://fcm.googleapis.com:8443/abc",
  "https://fcm.googleapis.com.example.test/abc",
  "https://fcm.googleapis.com@example.test/abc",
  "https://user@fcm.googleapis.com/abc",
  "https://example.test\\@fcm.googleapis.com/abc",
  "https://example.test/fcm.googleapis.com",
  "https://example.test#.push.apple.com",
  "https://notpush.apple.com/abc",
  "https://storage.googleapis.com/abc",
  "https://127.0.0.1/abc",
  "https://[::1]/abc",
  "fcm.googleapis.com",
  "",
])("%s is not", (address) => expect(isPushService(address)).toBe(false));
