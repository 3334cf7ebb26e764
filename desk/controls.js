import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{id?: string, primary?: boolean}} [options]
 */
export function button(label, onclick, { id, primary } = {}) {
  return h("button", { id, type: "button", class: `kugiri-button${primary ? " kugiri-primary" : ""}`, onclick }, label);
}

/**
 * A button that looks like a link, for what is seldom needed.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, string>} [attributes]
 */
export function quiet(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "quiet", onclick, ...attributes }, label);
}

/**
 * @param {string} title
 * @param {...(Node | false)} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, h("h2", { class: "kugiri-caption" }, title), ...children);
}

/**
 * Radio buttons, drawn as one segmented control.
 * @param {string} name
 * @param {string} legend
 * @param {Record<string, string>} labels By value.
 * @param {string} chosen
 * @param {(value: string) => unknown} [onChoose]
 */
export function choice(name, legend, labels, chosen, onChoose) {
  const options = Object.entries(labels).map(([value, label]) => {
    const onchange = () => onChoose?.(value);
    return h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen, onchange }), label);
  });
  return h("div", { class: "choice", role: "radiogroup", "aria-label": legend }, ...options);
}

/**
 * Shows a modal dialog, which is gone once it is closed.
 * @param {string} id
 * @param {string} title
 * @param {...(Node | false)} children
 */
export function showDialog(id, title, ...children) {
  const close = quiet("×", () => dialog.close(), { "aria-label": say("閉じる", "Close"), class: "quiet close" });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { id, "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    ...children,
    close,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Setting the same text anew would still cost a layout, on every keystroke.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes a double click on a button one click. Its second half would land on whatever the first has left under the
 * pointer: the next hint's ×, or a word behind a dialog, which it would select.
 */
export function ignoreSecondClicks() {
  let onButton = false;
  /** @param {MouseEvent} event */
  function ignore(event) {
    if (event.detail < 2) onButton = event.target instanceof Element && !!event.target.closest("button");
    else if (onButton) (event.preventDefault(), event.stopPropagation());
  }
  addEventListener("mousedown", ignore, true);
  addEventListener("click", ignore, true);
}
