// Plays a player's music in time with the run in their terminal.

import { Music, partLength, trackOf } from "./music.js";
import { Stream, data, find } from "./page.js";

/** @typedef {import("./music.js").Cue & {delay: number}} Cue */

const clockTries = 6;
const clockEvery = 20_000;

/**
 * Finds how far the server's clock is ahead of performance.now(). The device's own time of day plays no part.
 * The quickest of a few round trips is trusted, since it had the least room to be lopsided.
 */
async function readClock() {
  let best = { roundTrip: Infinity, ahead: NaN };
  for (let i = 0; i < clockTries; i++) {
    const sent = performance.now();
    const response = await fetch("/clock", { signal: AbortSignal.timeout(5000) });
    const roundTrip = performance.now() - sent;
    const ahead = Number(await response.text()) - (sent + roundTrip / 2);
    if (response.ok && roundTrip < best.roundTrip) best = { roundTrip, ahead };
  }
  return best;
}

/**
 * A tick at the start of every beat.
 * @param {number} beat in milliseconds
 * @returns {import("./music.js").Track}
 */
function ticks(beat) {
  const rate = 22_050;
  /** @param {number} seconds */
  const sample = (seconds) => {
    const into = seconds % (beat / 1000);
    return 0.6 * Math.sin(2 * Math.PI * 1200 * into) * Math.exp(-120 * into);
  };
  return { name: "ticks", rate, load: async (part) => Float32Array.from({ length: partLength * rate }, (_, i) => sample(part * partLength + i / rate)) };
}

/** @param {HTMLElement} root */
export function startSpeaker(root) {
  const power = find(root, ".power", HTMLButtonElement);
  const state = find(root, ".state", HTMLElement);
  const ticker = root.querySelector(".ticks");
  const beat = Number(data(root, "metronome"));
  /** @type {Music | undefined} */
  let music;
  /** @type {Cue | undefined} */
  let cue;
  /** @type {WakeLockSentinel | undefined} */
  let awake;
  let clock = { roundTrip: Infinity, ahead: NaN };
  let [on, ticking, reading] = [false, false, false];
  let firstTick = 0; // on the server's clock

  const update = () => {
    const ready = on && cue !== undefined && !Number.isNaN(clock.ahead);
    if (cue?.url) ticking = false;
    if (!ready || !cue) music?.play(undefined, 0);
    else if (ticking) music?.play(ticks(beat), (firstTick ||= Math.floor((performance.now() + clock.ahead) / beat) * beat) + cue.delay - clock.ahead);
    else music?.play(trackOf(cue), cue.start + cue.delay - clock.ahead);
    state.textContent = !on ? data(root, "off") : !ready ? "…" : data(root, ticking ? "ticking" : cue?.url ? "playing" : "waiting");
    power.ariaPressed = String(on);
    ticker?.setAttribute("aria-pressed", String(ticking));
  };

  const setClock = async () => {
    if (!on || reading) return;
    reading = true;
    const read = await readClock().catch(() => undefined);
    reading = false;
    if (!read || Number.isNaN(read.ahead)) return void setTimeout(setClock, 1000);
    // A reading over a crowded line replaces a better one only if that cannot be right any more.
    const wrong = !(Math.abs(read.ahead - clock.ahead) <= read.roundTrip / 2);
    if (wrong || read.roundTrip < clock.roundTrip + 10) clock = read;
    update();
  };

  const stream = new Stream(() => data(root, "speaker"), find(root, ".notice", HTMLElement), {
    cue: (/** @type {Cue} */ sent) => {
      cue = sent;
      update();
    },
    refused: () => setPower(false),
  });

  // A phone that locks its screen may stop the page, and its clock with it.
  const stayAwake = async () => {
    void setClock();
    if (on && !document.hidden) awake = await navigator.wakeLock?.request().catch(() => undefined);
    else await awake?.release();
  };

  /** @param {boolean} wanted */
  const setPower = (wanted) => {
    on = wanted;
    ticking &&= on;
    cue = undefined;
    if (on) {
      music ??= new Music();
      stream.open();
    } else {
      stream.close();
    }
    void stayAwake();
    update();
  };

  power.addEventListener("click", () => setPower(!on));
  ticker?.addEventListener("click", () => {
    if (!on) setPower(true);
    ticking = !ticking;
    update();
  });
  document.addEventListener("visibilitychange", stayAwake);
  setInterval(setClock, clockEvery);
  for (const button of root.querySelectorAll("button")) button.hidden = false;
  update();
}
