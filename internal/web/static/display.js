// Draws a game's cells on a canvas.

/**
 * @typedef {[x: number, width: number, text: string, ink: string, ground: string, flags: string]} Run
 * @typedef {Record<string, Run[]>} Rows by their number
 * @typedef {[left: number, top: number, right: number, bottom: number]} Box within a cell of 10 by 20
 * @typedef {{columns: number, rows: number, shapes: Record<string, {boxes: Box[], opacity: number}>}} Size
 */

/** A phone gets the game's screen for a narrow terminal, and not a shrunken wide one. */
export const narrow = matchMedia("(max-width: 44rem)");

/** @type {Box} */
const underline = [0, 18, 10, 19.8];

/**
 * Keeps a phone from drawing a suit or an arrow as an emoji.
 * @param {string} character
 */
const asText = (character) => (/\p{Extended_Pictographic}/u.test(character) ? `${character}\ufe0e` : character);

export class Display {
  #holder;
  #canvas = document.createElement("canvas");
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  /** @type {Size} */
  #size = { columns: 1, rows: 0, shapes: {} };
  /** @type {Rows} */
  #rows = {};
  #fresh = false;
  #cell = 0; // a cell's width in the canvas's pixels, and half its height
  #typeface = "";

  /** @param {HTMLElement} holder has the still picture, which stays until there is a frame */
  constructor(holder) {
    this.#holder = holder;
    new ResizeObserver(() => this.#fresh || this.#fit()).observe(holder);
  }

  /**
   * Begins a new stream. The old picture stays until its first frame.
   * @param {Size} size
   */
  begin(size) {
    this.#size = size;
    this.#rows = {};
    this.#fresh = true;
  }

  /** @param {Rows} rows those that have changed */
  update(rows) {
    Object.assign(this.#rows, rows);
    if (!this.#fresh) return this.#paint(rows);
    this.#fresh = false;
    if (!this.#canvas.isConnected) this.#holder.replaceChildren(this.#canvas);
    this.#fit();
  }

  // A cell is a whole number of pixels, so that blocks meet without seams.
  #fit() {
    const { columns, rows } = this.#size;
    this.#cell = Math.max(Math.ceil((this.#canvas.clientWidth * devicePixelRatio) / columns), 8);
    this.#canvas.width = columns * this.#cell;
    this.#canvas.height = rows * this.#cell * 2;
    this.#typeface = getComputedStyle(this.#holder).fontFamily;
    this.#context.textAlign = "center";
    this.#paint(this.#rows);
  }

  /** @param {Rows} rows */
  #paint(rows) {
    const context = this.#context;
    for (const [number, runs] of Object.entries(rows)) {
      context.save();
      context.translate(0, Number(number) * this.#cell * 2);
      // A tall letter must leave nothing in a row that is not drawn again.
      context.beginPath();
      context.rect(0, 0, this.#canvas.width, this.#cell * 2);
      context.clip();
      context.clearRect(0, 0, this.#canvas.width, this.#cell * 2);
      for (const run of runs) this.#paintRun(run);
      context.restore();
    }
  }

  /** @param {Run} run */
  #paintRun([x, width, text, ink, ground, flags]) {
    const context = this.#context;
    const characters = text.match(/.\p{M}*/gu) ?? [];
    if (ground) {
      context.fillStyle = `#${ground}`;
      this.#fillBox(x, [0, 0, 10 * width * characters.length, 20]);
    }
    context.fillStyle = `#${ink}`;
    context.font = `${flags.includes("b") ? "bold" : ""} ${this.#cell * (width > 1 ? 1.8 : 1.6)}px ${this.#typeface}`;
    for (const character of characters) {
      const shape = this.#size.shapes[character];
      context.globalAlpha = shape?.opacity ?? 1;
      for (const box of shape?.boxes ?? []) this.#fillBox(x, box);
      context.globalAlpha = 1;
      if (!shape) context.fillText(asText(character), (x + width / 2) * this.#cell, this.#cell * 1.5);
      for (let i = 0; i < width && flags.includes("u"); i++) this.#fillBox(x + i, underline);
      x += width;
    }
  }

  /**
   * @param {number} x
   * @param {Box} box
   */
  #fillBox(x, box) {
    const [left = 0, top = 0, right = 0, bottom = 0] = box.map((units) => Math.round((units * this.#cell) / 10));
    this.#context.fillRect(x * this.#cell + left, top, Math.max(right - left, 1), Math.max(bottom - top, 1));
  }
}
