// A few quiet sounds, made on the spot from sine waves.
import { currentSettings } from "../settings.ts";

type Note = readonly [hertz: number, startsAt: number, seconds: number, volume: number];

const SOUNDS = {
  tile: [
    [170, 0, 0.09, 0.16],
    [420, 0, 0.04, 0.06],
  ],
  figure: [[620, 0.1, 0.06, 0.07]],
  points: [
    [659, 0.2, 0.7, 0.04],
    [988, 0.32, 0.9, 0.035],
  ],
  rumble: [
    [82, 0, 0.35, 0.14],
    [123, 0.04, 0.3, 0.07],
  ],
  turn: [
    [523, 0, 0.25, 0.05],
    [784, 0.12, 0.45, 0.05],
  ],
  lowTime: [
    [880, 0, 0.08, 0.07],
    [880, 0.18, 0.08, 0.07],
    [880, 0.36, 0.08, 0.07],
  ],
  bells: [
    [659, 0, 1.6, 0.04],
    [523, 0.35, 1.6, 0.04],
    [587, 0.7, 1.6, 0.04],
    [392, 1.05, 2.6, 0.06],
    [941, 1.05, 1.2, 0.012],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Browsers allow no sound before the first click or key.
  if (!currentSettings().sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [frequency, startsAt, seconds, volume] of SOUNDS[sound]) {
    const start = audio.currentTime + startsAt;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
