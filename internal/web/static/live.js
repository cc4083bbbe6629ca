// Shows whatever a player is playing now.

import { Display, narrow } from "./display.js";
import { Stream, data, find, whenSeen, withQuery } from "./page.js";

/** @typedef {{rows: import("./display.js").Rows, playing: boolean, text: string, replay?: string}} Frame */

/** @param {HTMLElement} root */
export function startLive(root) {
  const display = new Display(find(root, ".display", HTMLElement));
  const caption = find(root, ".caption", HTMLElement);
  const link = root.querySelector(".replay");
  // The home page has a replay ready for when the player leaves.
  const standby = root.nextElementSibling;

  /** @param {Frame} frame */
  const show = ({ rows, playing, text, replay }) => {
    display.update(rows);
    caption.textContent = text;
    if (link instanceof HTMLAnchorElement && replay) {
      link.href = replay + location.search;
      link.hidden = false;
    } else if (link instanceof HTMLAnchorElement && playing) {
      link.hidden = true;
    }
    if (!playing && standby instanceof HTMLElement && standby.matches("[data-replay]")) {
      root.hidden = true;
      standby.hidden = false;
    }
  };
  const address = () => withQuery(data(root, "live"), { narrow: narrow.matches ? 1 : undefined });
  const stream = new Stream(address, find(root, ".notice", HTMLElement), { size: (size) => display.begin(size), frame: show });
  narrow.addEventListener("change", () => stream.active && stream.open());
  whenSeen(root, (seen) => (seen ? stream.active || stream.open() : stream.close()));
}
