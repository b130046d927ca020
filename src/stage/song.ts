/** Sound and music as data. */

/**
 * ZzFX's parameters, in its order: volume, randomness, frequency, attack, sustain, release, shape,
 * shape curve, slide, delta slide, pitch jump, its time, repeat time, noise, modulation, bit crush,
 * delay, sustain volume, decay, tremolo, filter. Declare it once: its samples are kept by identity.
 */
export type Sound = readonly number[];

export interface Voice {
  readonly sound: Sound;
  /**
   * One word for each step: semitones from the sound's own pitch, or `.` for a rest. A `|` is for
   * the reader. Each voice loops at its own length.
   */
  readonly notes: string;
}

export interface Song {
  readonly stepsPerMinute: number;
  readonly voices: readonly Voice[];
}

/** A voice's steps: semitones, or null for a rest. */
export function stepsOf(voice: Voice): (number | null)[] {
  return voice.notes.replaceAll("|", " ").trim().split(/\s+/)
    .map((word) => word === "." ? null : Number(word));
}
