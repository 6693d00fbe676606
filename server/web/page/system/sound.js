// Cues as tunes and vibrations. A projector is heard by the room. A phone vibrates, and is heard
// only when a start would otherwise be missed.

/** @import { Cue } from "../model/cues.js" */
/** @import { Role } from "../model/edges.js" */

/** Semitones above A at 440 Hz. @type {Record<Cue, number[]>} */
const TUNES = {
  count: [3],
  start: [15],
  hurry: [10, 7, 10, 7],
  lead: [7, 10],
  close: [10, 12, 14],
  end: [10, 7, 3],
  winner: [3, 7, 10, 15],
  champion: [3, 7, 10, 15, 10, 15, 19, 22],
};
const NOTE_S = 0.11;
const RING_S = 0.4;
const VOLUME = 0.25;

/** Milliseconds on, off and on. @type {Partial<Record<Cue, number[]>>} */
const VIBRATIONS = {
  count: [60],
  start: [250],
  hurry: [60, 60, 60],
  end: [150],
  winner: [100, 60, 250],
  champion: [100, 60, 100, 60, 400],
};

export class Sound {
  #role;
  /** @type {AudioContext | undefined} */
  #context;
  /** Those of the tune that is playing. @type {OscillatorNode[]} */
  #notes = [];

  /** Whether the browser lets us be heard. Most want a click or a key first. */
  allowed = false;

  /** @param {Role} role @param {() => void} onAllowed */
  constructor(role, onAllowed) {
    this.#role = role;
    const ask = async () => {
      if (this.allowed || !window.AudioContext) return;
      this.#context ??= new AudioContext();
      await this.#context.resume();
      this.allowed = true;
      // A context that runs keeps the device busy, even in silence.
      this.#context.suspend();
      onAllowed();
    };
    addEventListener("click", ask);
    addEventListener("keydown", ask);
    if (role === "screen") ask();
  }

  /** @param {Cue} cue */
  tell(cue) {
    if (this.#role === "screen") return this.#play(TUNES[cue]);
    // eslint-disable-next-line tscompat/tscompat -- it is called only where it exists
    navigator.vibrate?.(VIBRATIONS[cue] ?? []);
    if (document.hidden && (cue === "count" || cue === "start")) this.#play(TUNES[cue]);
  }

  /** @param {number[]} tune takes the place of any that is still playing */
  #play(tune) {
    const context = this.#context;
    if (!context || !this.allowed) return;
    for (const note of this.#notes) {
      note.onended = null;
      note.stop();
    }
    context.resume();
    this.#notes = tune.map((semitones, index) => {
      const at = context.currentTime + index * NOTE_S;
      const frequency = 440 * 2 ** (semitones / 12);
      const note = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + RING_S);
      note.connect(volume).connect(context.destination);
      note.start(at);
      note.stop(at + RING_S);
      return note;
    });
    this.#notes[tune.length - 1].onended = () => context.suspend();
  }
}
