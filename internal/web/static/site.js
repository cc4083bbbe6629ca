// Brings to life whatever the page has. Every page but the speaker's is whole without this.

import { data, find } from "./page.js";

/** @param {HTMLElement} command */
function addCopyButton(command) {
  const code = find(command, "code", HTMLElement);
  const button = Object.assign(document.createElement("button"), { className: "copy", textContent: data(document.body, "copy") });
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.innerText);
    } catch {
      // A page that did not come by HTTPS has no clipboard. If this fails too, the line is at least selected.
      if (!document.execCommand("copy")) return;
    }
    button.textContent = data(document.body, "copied");
    setTimeout(() => (button.textContent = data(document.body, "copy")), 2000);
  });
  command.append(button);
}

/** @type {Record<string, (element: HTMLElement) => unknown>} */
const parts = {
  ".command": addCopyButton,
  ".bar [aria-current]": (link) => link.parentElement?.scrollTo(link.offsetLeft - 48 - link.parentElement.offsetLeft, 0),
  "[data-replay]": async (root) => (await import("./replay.js")).startReplay(root),
  "[data-live]": async (root) => (await import("./live.js")).startLive(root),
  "[data-speaker]": async (root) => (await import("./speaker.js")).startSpeaker(root),
};
for (const [selector, start] of Object.entries(parts)) {
  for (const element of document.querySelectorAll(selector)) {
    if (element instanceof HTMLElement) start(element);
  }
}
