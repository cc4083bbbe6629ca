// Plays a finished match. The server sends its frames a little ahead, and this shows each at its time.

import { Display, narrow } from "./display.js";
import { Music, trackOf } from "./music.js";
import { Stream, data, find, whenSeen, withQuery } from "./page.js";

/**
 * @typedef {{at: number, rows: import("./display.js").Rows, music?: import("./music.js").Cue}} Frame
 * @typedef {{frames: Frame[], until: number}} Batch
 */

class Replay {
  /** In milliseconds of the replay, as are the other times. */
  position = 0;
  length;
  speed = 1;
  playing = false;
  sound = false;
  /** Is called after each change. */
  changed = () => {};

  #display;
  #stream;
  /** @type {Frame[]} */
  #frames = [];
  #until = -1; // every frame up to here has come
  #tickedAt = 0;
  #ticking = 0;
  #seen = false;
  /** @type {Music | undefined} */
  #music;
  /** @type {import("./music.js").Cue | undefined} */
  #cue;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.length = Number(data(root, "length"));
    this.#display = new Display(find(root, ".display", HTMLElement));
    const address = () => {
      this.#frames = [];
      this.#until = -1;
      this.#cue = undefined;
      this.position = Math.floor(this.position);
      return withQuery(data(root, "replay"), { at: this.position, percent: 100 * this.speed, narrow: narrow.matches ? 1 : undefined });
    };
    this.#stream = new Stream(address, find(root, ".notice", HTMLElement), {
      size: (size) => this.#display.begin(size),
      frames: (batch) => this.#receive(batch),
      refused: () => this.setPlaying(false),
    });
    narrow.addEventListener("change", () => this.#until >= 0 && this.seek(this.position));
    whenSeen(root, (seen) => {
      if (seen === this.#seen) return;
      this.#seen = seen;
      this.setPlaying(this.playing);
    });
  }

  get #running() {
    return this.playing && this.#seen;
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    if (this.#running) return this.seek(this.position < this.length ? this.position : 0);
    this.#stream.close();
    this.#tick();
  }

  /** @param {number} position */
  seek(position) {
    this.position = Math.min(Math.max(position, 0), this.length);
    this.#stream.open();
    this.#tick();
  }

  /** @param {boolean} on */
  setSound(on) {
    this.sound = on;
    this.#music ??= new Music();
    this.#tick();
  }

  /** @param {Batch} batch */
  #receive({ frames, until }) {
    this.#tick(); // time that passed with nothing to show is not made up for
    this.#frames.push(...frames);
    this.#until = until;
    if (!this.#running || until >= this.length) this.#stream.close();
    this.#tick();
  }

  #tick() {
    const now = performance.now();
    if (this.#running && this.#ticking) {
      this.position = Math.max(Math.min(this.position + (now - this.#tickedAt) * this.speed, this.#until), this.position);
    }
    this.#tickedAt = now;
    const due = this.#frames.findLastIndex((frame) => frame.at <= this.position);
    /** @type {import("./display.js").Rows} */
    const rows = {};
    for (const frame of this.#frames.splice(0, due + 1)) {
      Object.assign(rows, frame.rows);
      this.#cue = frame.music ?? this.#cue;
    }
    if (due >= 0) this.#display.update(rows);
    if (this.position >= this.length) this.playing = false;

    const audible = this.sound && this.#running && this.speed === 1 && this.position < this.#until;
    this.#music?.play(audible ? trackOf(this.#cue) : undefined, now - this.position + (this.#cue?.start ?? 0));
    cancelAnimationFrame(this.#ticking);
    this.#ticking = this.#running ? requestAnimationFrame(() => this.#tick()) : 0;
    this.changed();
  }
}

/** @param {number} milliseconds */
function clock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Replay} replay
 * @param {HTMLElement} controls
 */
function connectControls(replay, controls) {
  const play = find(controls, ".play", HTMLButtonElement);
  const seek = find(controls, ".seek", HTMLInputElement);
  const speed = find(controls, ".speed", HTMLSelectElement);
  const time = find(controls, ".time", HTMLElement);
  const sound = controls.querySelector(".sound");
  let seeking = 0;

  replay.changed = () => {
    play.classList.toggle("playing", replay.playing);
    play.ariaLabel = data(play, replay.playing ? "pause" : "play");
    if (!seeking) seek.valueAsNumber = replay.position;
    time.textContent = seek.ariaValueText = `${clock(seek.valueAsNumber)} / ${clock(replay.length)}`;
    speed.value = String(replay.speed);
    sound?.setAttribute("aria-pressed", String(replay.sound && replay.speed === 1));
  };
  /** @param {number} times */
  const setSpeed = (times) => {
    replay.speed = times;
    replay.setPlaying(replay.playing);
  };
  play.addEventListener("click", () => replay.setPlaying(!replay.playing));
  speed.addEventListener("change", () => setSpeed(Number(speed.value)));
  // While the slider is dragged, the picture follows a few times a second.
  seek.addEventListener("input", () => {
    seeking ||= setTimeout(() => {
      seeking = 0;
      replay.seek(seek.valueAsNumber);
    }, 150);
  });
  sound?.addEventListener("click", () => {
    replay.setSound(!replay.sound || replay.speed !== 1);
    if (replay.speed !== 1) setSpeed(1); // the music has only one
  });
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -5000, ArrowRight: 5000 }[event.key];
    const free = event.target === document.body || event.target === seek || (event.target === play && step);
    if (!free || event.altKey || event.ctrlKey || event.metaKey || (!step && event.key !== " ")) return;
    event.preventDefault();
    if (step) replay.seek(replay.position + step);
    else replay.setPlaying(!replay.playing);
  });
  controls.hidden = false;
  replay.changed();
}

/** @param {HTMLElement} root */
export function startReplay(root) {
  const replay = new Replay(root);
  const controls = root.querySelector(".controls");
  if (controls instanceof HTMLElement) connectControls(replay, controls);
  find(root, ".display", HTMLElement).addEventListener("click", () => replay.setPlaying(!replay.playing));
  replay.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
