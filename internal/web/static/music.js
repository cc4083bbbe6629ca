// Fetches music ahead, and plays it by the clock.

import { withQuery } from "./page.js";

/**
 * @typedef {{url?: string, start: number, rate: number}} Cue as the server sends it; without a url, silence
 * @typedef {{name: string, rate: number, load: (part: number) => Promise<Float32Array<ArrayBuffer>>}} Track
 */

/** The length of a part in seconds, as in sound.go. */
export const partLength = 4;
const partsAhead = 2;
// The sound is moved if it is this many seconds out for a few looks in a row. Each move is a slight hiccup.
const mostDrift = 0.008;
const patience = 3;

/**
 * @param {Cue | undefined} cue
 * @returns {Track | undefined}
 */
export function trackOf(cue) {
  if (!cue?.url) return undefined;
  const url = cue.url;
  return {
    name: url,
    rate: cue.rate,
    async load(part) {
      const response = await fetch(withQuery(url, { part }));
      if (!response.ok) throw new Error(await response.text());
      return Float32Array.from(new Int16Array(await response.arrayBuffer()), (sample) => sample / 0x8000);
    },
  };
}

export class Music {
  #context;
  /** @type {Track | undefined} */
  #track;
  #start = 0; // of the first sample, on the clock of performance.now()
  #origin = NaN; // the same moment on the audio clock, as the parts are scheduled
  #drifted = 0;
  /** @type {Map<number, {buffer?: AudioBuffer, source?: AudioBufferSourceNode}>} */
  #parts = new Map();

  /** A browser lets sound begin only in answer to a click, so that is where to call this. */
  constructor() {
    // On an iPhone, this plays in spite of the silent switch, as a video would.
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = "playback";
    this.#context = new AudioContext();
    setInterval(() => this.#look(), 200);
  }

  /**
   * Plays a track so that its first sample is heard at a moment, which may be long past. No track is silence.
   * @param {Track | undefined} track
   * @param {number} start on the clock of performance.now()
   */
  play(track, start) {
    const other = track?.name !== this.#track?.name;
    const jumped = Math.abs(start - this.#start) > 50;
    if (other || jumped) this.#unschedule();
    if (other) this.#parts = new Map();
    this.#track = track;
    this.#start = start;
    if (other || jumped) this.#look();
  }

  #unschedule() {
    this.#origin = NaN;
    for (const part of this.#parts.values()) {
      part.source?.stop();
      part.source = undefined;
    }
  }

  /** Keeps the parts from now on fetched and scheduled. */
  #look() {
    const track = this.#track;
    if (!track) return;
    if (this.#context.state !== "running") void this.#context.resume();
    const first = Math.max(Math.floor((performance.now() - this.#start) / 1000 / partLength), 0);
    for (const number of this.#parts.keys()) {
      if (number < first - 1) this.#parts.delete(number);
    }
    for (let number = first; number <= first + partsAhead; number++) {
      if (!this.#parts.has(number)) void this.#fetch(track, number);
    }
    if (this.#align()) this.#schedule();
  }

  /**
   * @param {Track} track
   * @param {number} number
   */
  async #fetch(track, number) {
    const parts = this.#parts.set(number, {});
    try {
      const samples = await track.load(number);
      const buffer = this.#context.createBuffer(1, samples.length, track.rate);
      buffer.copyToChannel(samples, 0);
      parts.set(number, { buffer });
      if (!Number.isNaN(this.#origin)) this.#schedule();
    } catch {
      setTimeout(() => parts.delete(number), 1000); // the next look asks again
    }
  }

  /** Ties the audio clock to the page's, and reports whether the device is running yet. */
  #align() {
    // The stamp says when a sample leaves the device, so it allows for the output's own delay.
    const { contextTime, performanceTime } = this.#context.getOutputTimestamp();
    if (this.#context.state !== "running" || !contextTime || !performanceTime) return false;
    const origin = contextTime + (this.#start - performanceTime) / 1000;
    this.#drifted = Math.abs(origin - this.#origin) > mostDrift ? this.#drifted + 1 : 0;
    if (this.#drifted >= patience) this.#unschedule();
    if (Number.isNaN(this.#origin)) {
      this.#origin = origin;
      this.#drifted = 0;
    }
    return true;
  }

  #schedule() {
    // A part that is due already begins a little from now, and that much further in.
    const soon = this.#context.currentTime + 0.05;
    for (const [number, part] of this.#parts) {
      const due = this.#origin + number * partLength;
      if (!part.buffer || part.source || due + partLength <= soon) continue;
      part.source = new AudioBufferSourceNode(this.#context, { buffer: part.buffer });
      part.source.connect(this.#context.destination);
      part.source.start(Math.max(due, soon), Math.max(soon - due, 0));
    }
  }
}
