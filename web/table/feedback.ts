import type { Preferences } from "./preferences.ts";

/** A struck note: when it starts, its pitch in hertz, how long it rings, and how loud it is. */
type Knock = readonly [start: number, pitch: number, length: number, gain: number];

const CUES = {
  step: { buzz: 8, knocks: [[0, 520, 0.06, 0.3]] },
  hit: {
    buzz: 30,
    knocks: [
      [0, 340, 0.09, 0.4],
      [0.07, 760, 0.05, 0.25],
    ],
  },
  roll: {
    buzz: 12,
    knocks: [
      [0, 1500, 0.03, 0.14],
      [0.05, 1150, 0.035, 0.16],
      [0.13, 1700, 0.03, 0.11],
      [0.19, 1300, 0.03, 0.1],
      [0.29, 1550, 0.025, 0.06],
    ],
  },
  offer: {
    buzz: 60,
    knocks: [
      [0, 440, 0.3, 0.16],
      [0.13, 587, 0.4, 0.16],
    ],
  },
  refusal: { buzz: 40, knocks: [[0, 150, 0.14, 0.3]] },
  end: {
    buzz: 80,
    knocks: [
      [0, 392, 0.5, 0.13],
      [0.12, 494, 0.5, 0.13],
      [0.24, 587, 0.8, 0.13],
    ],
  },
} satisfies Record<string, { buzz: number; knocks: Knock[] }>;

export type Cue = keyof typeof CUES;

let vibrate = (cue: Cue): unknown => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(CUES[cue].buzz);

/** For a host app with haptics of its own. */
export function vibrateWith(other: (cue: Cue) => void): void {
  vibrate = other;
}

/** Sounds, made on the spot so that there is nothing to download, and haptics. */
export class Feedback {
  #audio: AudioContext | undefined;

  /** Call it on a tap or a key: Safari starts sound at no other time. */
  wake({ sound }: Preferences): void {
    if (!sound || !navigator.userActivation?.isActive) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => undefined);
  }

  give(cue: Cue, { sound, haptics }: Preferences): void {
    if (haptics) vibrate(cue);
    if (sound && this.#audio) for (const knock of CUES[cue].knocks) strike(this.#audio, knock);
  }

  close(): void {
    this.#audio?.close();
    this.#audio = undefined;
  }
}

function strike(audio: AudioContext, [start, pitch, length, gain]: Knock): void {
  const at = audio.currentTime + start;
  // A second, unharmonic partial that dies sooner is what makes it wood and not a beep.
  for (const [ratio, share] of [
    [1, 1],
    [2.76, 0.45],
  ] as const) {
    const tone = new OscillatorNode(audio, { frequency: pitch * ratio });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(gain * share, at);
    level.gain.exponentialRampToValueAtTime(0.001, at + length * share);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
