// What every part of the script needs of the page and of the server.

/**
 * Finds an element that the page is known to have.
 * @template {Element} T
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(within, selector, type) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Reads a data attribute. The words that the script shows come this way, in the page's language.
 * @param {HTMLElement} element
 * @param {string} name
 */
export const data = (element, name) => element.dataset[name] ?? "";

/**
 * @param {string} address
 * @param {Record<string, string | number | undefined>} parameters
 */
export function withQuery(address, parameters) {
  const url = new URL(address, location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/**
 * Calls back when an element comes into view or leaves it, so that nothing runs while nobody looks.
 * @param {Element} element
 * @param {(seen: boolean) => void} changed
 */
export function whenSeen(element, changed) {
  let inView = false;
  const report = () => changed(inView && !document.hidden);
  new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? false;
    report();
  }).observe(element);
  document.addEventListener("visibilitychange", report);
}

// The server pings every 15 seconds, so a longer silence is a dead line.
const longestSilence = 35_000;
const firstRetry = 500;
const slowestRetry = 10_000;

/** A stream of server-sent events that reconnects. An EventSource alone gives up when a proxy answers 502. */
export class Stream {
  /** @type {EventSource | undefined} */
  #source;
  #timer = 0;
  #retry = firstRetry;
  #address;
  #notice;
  #handlers;

  /**
   * @param {() => string} address is asked for at each try, so that a replay goes on from where it is
   * @param {HTMLElement} notice says what is wrong
   * @param {Record<string, (data: any) => void>} handlers by the event's name
   */
  constructor(address, notice, handlers) {
    this.#address = address;
    this.#notice = notice;
    this.#handlers = handlers;
  }

  get active() {
    return this.#timer !== 0;
  }

  open() {
    this.close();
    const source = (this.#source = new EventSource(this.#address()));
    const lost = () => this.#tryAgain(data(document.body, "reconnecting"));
    this.#after(longestSilence, lost);
    source.addEventListener("error", lost);
    source.addEventListener("ping", () => this.#after(longestSilence, lost));
    for (const [name, handle] of Object.entries(this.#handlers)) {
      if (name === "refused") continue;
      source.addEventListener(name, (event) => {
        this.#after(longestSilence, lost);
        this.#retry = firstRetry;
        this.#notice.textContent = "";
        handle(JSON.parse(event.data));
      });
    }
    source.addEventListener("refused", (event) => {
      /** @type {{text: string, retry: boolean}} */
      const refusal = JSON.parse(event.data);
      this.#tryAgain(refusal.text);
      if (refusal.retry) return;
      this.close();
      this.#handlers.refused?.(refusal);
    });
  }

  close() {
    this.#source?.close();
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {string} why */
  #tryAgain(why) {
    this.#source?.close();
    this.#notice.textContent = why;
    // The chance keeps a crowd from coming back all at once after a restart.
    this.#after(this.#retry * (0.5 + Math.random()), () => this.open());
    this.#retry = Math.min(2 * this.#retry, slowestRetry);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} step
   */
  #after(milliseconds, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, milliseconds);
  }
}
