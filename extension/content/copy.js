import { h } from "../ui/dom.js";

/**
 * A button that copies a text.
 * @param {string} text
 * @param {string} label
 */
export function drawCopy(text, label) {
  const button = h("button", { class: "kugiri-button", "data-kugiri-copy": true }, label);
  button.addEventListener("click", () => {
    // A page on plain HTTP, as a self-hosted one may be, has no `navigator.clipboard`.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("copy", fill, true);
    if (document.execCommand("copy")) button.textContent = `✓ ${label}`;
    removeEventListener("copy", fill, true);
  });
  return button;
}
