// Sketches of the browser's own pages, made of elements so that they follow the language and the colour scheme.

import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";

/** @param {...(Node | string)} children */
const row = (...children) => h("div", { class: "row" }, ...children);

/**
 * @param {string} label
 * @param {boolean} [target] Whether it is the thing to click.
 */
const control = (label, target) => h("span", { class: `control${target ? " target" : ""}` }, label);

/**
 * The words beside each drawing say all that it shows.
 * @param {Node} top
 * @param {...(Node | false)} content
 */
function sketch(top, ...content) {
  const lights = h("span", { class: "lights" }, "●●●");
  return h("div", { class: "drawing", "aria-hidden": "true" }, h("header", {}, lights, top), h("div", {}, ...content));
}

/**
 * @param {string} address
 * @param {boolean} [target]
 */
const addressBar = (address, target) => h("span", { class: `address${target ? " target" : ""}` }, address);

const filler = () => h("div", { class: "filler" });

/** @param {string} address */
export const drawAddress = (address) => sketch(addressBar(address, true), filler(), filler());

/**
 * @param {{address: string, mode?: string, load: string}} browser
 * @param {"mode" | "load"} target
 */
export function drawExtensions({ address, mode, load }, target) {
  const toggle = h("span", { class: `switch${target === "mode" ? " target" : ""}` }, mode);
  return sketch(
    addressBar(address),
    row(h("b", {}, say("拡張機能", "Extensions")), mode ? toggle : ""),
    target === "load" && row(control(load, true)),
    filler(),
  );
}

/**
 * @param {string} path
 */
export function drawChooser(path) {
  const tail = path
    .split(/(?=[\\/])/)
    .slice(-2)
    .join("");
  return sketch(addressBar(`…${tail}`, true), filler(), row(h("span"), control(say("選択", "Select"))));
}

/** @param {string} port */
export const drawPort = (port) =>
  sketch(addressBar("kugiri"), filler(), row(h("b", {}, say("ポート番号", "Port")), control(port, true)));

export function drawLoaded() {
  const icon = h("img", { src: "/icons/icon.svg", alt: "", width: 32, height: 32 });
  return sketch(
    addressBar(""),
    h("div", { class: "row loaded" }, icon, h("b", {}, "kugiri"), h("span", { class: "switch" })),
  );
}
