// What the sites put around a composer, and over it. Each behaves as that site's public source does.

/** @type {(className: string, ...children: Node[]) => HTMLElement} */
function div(className, ...children) {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

/** @type {(composer: Element, close: () => void) => HTMLElement} */
function modal(composer, close) {
  const backdrop = document.body.appendChild(div("backdrop", composer));
  backdrop.addEventListener("mousedown", ({ target }) => target === backdrop && close());
  return backdrop;
}

/** @type {(type: "keydown" | "keyup", close: () => void) => void} Heard before any element can stop it. */
const onEscape = (type, close) => document.addEventListener(type, ({ key }) => key === "Escape" && close(), true);

/** Misskey's focus trap: all but the topmost layer is inert. @param {Element} top */
function trap(top) {
  for (const layer of document.body.querySelectorAll(":scope > *")) layer.toggleAttribute("inert", layer !== top);
}

/** @type {Record<string, (composer: HTMLElement, close: () => void) => void>} */
export const DIALOGS = {
  /** X's reply, Bluesky and Threads: it takes either half of an Escape, and pulls back a focus that leaves it. */
  aria(composer, close) {
    composer.role = "dialog";
    modal(composer, close);
    onEscape("keydown", close);
    onEscape("keyup", close);
    document.addEventListener("focusin", ({ target }) => {
      if (!composer.contains(/** @type {Node} */ (target))) composer.querySelector("button")?.focus();
    });
  },

  /** Misskey: nothing says that it is a dialog, and its emoji picker is one more layer. */
  inert(composer, close) {
    const form = modal(composer, close);
    onEscape("keydown", close);
    trap(form);
    document.getElementById("emoji")?.addEventListener("click", () => {
      const picker = modal(div("picker"), () => {
        picker.remove();
        trap(form);
      });
      trap(picker);
    });
  },

  native(composer, close) {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.append(composer);
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
    dialog.addEventListener("close", close);
    dialog.showModal();
  },
};

/** A photo viewer, which covers the page until Escape. */
export function showPhoto() {
  const viewer = document.body.appendChild(div("viewer"));
  onEscape("keydown", () => viewer.remove());
}
