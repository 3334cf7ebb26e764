// The real editor libraries, each set up as its site sets it up. Every `model` reads the editor's own state.

import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { registerPlainText } from "@lexical/plain-text";
import { registerRichText } from "@lexical/rich-text";
import { Extension, Editor as Tiptap } from "@tiptap/core";
import Mention from "@tiptap/extension-mention";
import { Plugin } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import StarterKit from "@tiptap/starter-kit";
import * as Draft from "draft-js";
import * as Lexical from "lexical";
import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import * as Vue from "vue";

/** @typedef {{text: string, kind?: "bold" | "mention" | "link"}} Run */
/**
 * @typedef {object} Mounted
 * @property {() => string} model
 * @property {() => string[]} rich The text of each rich node.
 * @property {() => unknown} clear Empties the box as a site does after a post, with no input event.
 */
/** @typedef {(parent: HTMLElement, lines: Run[][]) => Mounted} Mount */

/** The hashtags and links that the sites colour as they are typed. @param {string} text */
const entitiesIn = (text) =>
  [...text.matchAll(/(?<!\S)(?:#|https:)\S+/g)].map(({ 0: found, index }) => [index, index + found.length]);

const textOf = (/** @type {Run[]} */ runs) => runs.map(({ text }) => text).join("");

/** @type {(parent: HTMLElement, component: () => import("react").ReactElement) => void} */
const render = (parent, component) => flushSync(() => createRoot(parent).render(createElement(component)));

/** @type {Mount} */
function draft(parent, lines) {
  /** @type {Draft.RawDraftContentState} */
  const raw = { blocks: [], entityMap: {} };
  for (const runs of lines) {
    /** @type {any} */
    const block = { type: "unstyled", text: "", inlineStyleRanges: [], entityRanges: [] };
    for (const { text, kind } of runs) {
      const range = { offset: [...block.text].length, length: [...text].length };
      const key = Object.keys(raw.entityMap).length;
      if (kind === "bold") block.inlineStyleRanges.push({ ...range, style: "BOLD" });
      else if (kind) {
        raw.entityMap[key] = { type: kind, mutability: kind === "link" ? "MUTABLE" : "IMMUTABLE", data: {} };
        block.entityRanges.push({ ...range, key });
      }
      block.text += text;
    }
    raw.blocks.push(block);
  }
  const component = (/** @type {any} */ { children }) => createElement("span", { className: "entity" }, children);
  const decorator = new Draft.CompositeDecorator([
    { strategy: (block, found) => block.findEntityRanges((character) => !!character.getEntity(), found), component },
    { strategy: (block, found) => entitiesIn(block.getText()).forEach(([from, to]) => found(from, to)), component },
  ]);
  let state = Draft.EditorState.createWithContent(Draft.convertFromRaw(raw), decorator);
  let clear = () => {};
  render(parent, () => {
    const [editorState, onChange] = useState(state);
    state = editorState;
    clear = () => onChange(Draft.EditorState.createEmpty(decorator));
    return createElement(Draft.Editor, { editorState, onChange, webDriverTestID: "tweetTextarea_0" });
  });
  return {
    clear: () => clear(),
    model: () => state.getCurrentContent().getPlainText(),
    rich: () =>
      Draft.convertToRaw(state.getCurrentContent()).blocks.flatMap(({ text, inlineStyleRanges, entityRanges }) =>
        [...inlineStyleRanges, ...entityRanges]
          .sort((a, b) => a.offset - b.offset)
          .map(({ offset, length }) => [...text].slice(offset, offset + length).join("")),
      ),
  };
}

/** @type {(richText: boolean) => Mount} */
const lexical = (richText) => (parent, lines) => {
  const editor = Lexical.createEditor({ namespace: "test", onError: reportError });
  const root = parent.appendChild(Object.assign(document.createElement("div"), { contentEditable: "true" }));
  editor.setRootElement(root);
  (richText ? registerRichText : registerPlainText)(editor);
  registerHistory(editor, createEmptyHistoryState(), 1000);
  editor.registerNodeTransform(Lexical.TextNode, (node) => {
    const [entity] = node.getStyle() ? [] : entitiesIn(node.getTextContent());
    if (entity) node.splitText(...entity)[entity[0] ? 1 : 0].setStyle("color: teal");
  });
  const nodeOf = (/** @type {Run} */ { text, kind }) => {
    const node = Lexical.$createTextNode(text);
    if (kind === "bold") return node.setFormat("bold");
    return kind ? node.setMode("token").setStyle("color: teal") : node;
  };
  const fill = () => {
    const rows = lines.map((runs) => runs.filter(({ text }) => text).map(nodeOf));
    const joined = () => rows.flatMap((nodes, i) => (i ? [Lexical.$createLineBreakNode(), ...nodes] : nodes));
    for (const nodes of richText ? rows : [joined()]) {
      Lexical.$getRoot().append(Lexical.$createParagraphNode().append(...nodes));
    }
  };
  editor.update(fill, { discrete: true });
  /** @type {<T>(read: (root: Lexical.RootNode) => T) => T} */
  const read = (from) => editor.getEditorState().read(() => from(Lexical.$getRoot()));
  return {
    clear: () => editor.update(() => Lexical.$getRoot().clear().append(Lexical.$createParagraphNode())),
    model: () => read((root) => root.getChildren().map((block) => block.getTextContent())).join("\n"),
    rich: () =>
      read((root) =>
        root.getAllTextNodes().flatMap((node) => (node.getFormat() || node.isToken() ? node.getTextContent() : [])),
      ),
  };
};

/** @param {import("@tiptap/pm/state").EditorState} state */
function decorations({ doc }) {
  /** @type {Decoration[]} */
  const found = [];
  doc.descendants(({ text = "" }, at) => {
    for (const [from, to] of entitiesIn(text)) found.push(Decoration.inline(at + from, at + to, { class: "entity" }));
  });
  return DecorationSet.create(doc, found);
}

/** @type {Mount} */
function tiptap(element, lines) {
  const nodeOf = (/** @type {Run} */ { text, kind }) =>
    kind === "mention"
      ? { type: "mention", attrs: { id: text.slice(1) } }
      : { type: "text", text, marks: kind ? [{ type: kind, attrs: { href: "https://example.com/" } }] : [] };
  const content = lines.map((runs) => ({ type: "paragraph", content: runs.filter(({ text }) => text).map(nodeOf) }));
  const colouring = Extension.create({ addProseMirrorPlugins: () => [new Plugin({ props: { decorations } })] });
  const extensions = [StarterKit.configure({ link: { autolink: false } }), Mention, colouring];
  const editor = new Tiptap({ element, extensions, content: { type: "doc", content } });
  return {
    clear: () => editor.commands.clearContent(),
    model: () => editor.getText({ blockSeparator: "\n" }),
    rich() {
      /** @type {string[]} */
      const found = [];
      editor.state.doc.descendants((node) => {
        if (node.type.name === "mention") found.push(`@${node.attrs.id}`);
        else if (node.marks.length) found.push(node.textContent);
      });
      return found;
    },
  };
}

/** @type {Mount} */
function react(parent, lines) {
  let model = lines.map(textOf).join("\n");
  let clear = () => {};
  render(parent, () => {
    const [value, setValue] = useState(model);
    model = value;
    clear = () => setValue("");
    const onChange = (/** @type {any} */ { target }) => setValue(target.value);
    return createElement("textarea", { className: "autosuggest-textarea__textarea", value, onChange });
  });
  return { model: () => model, rich: () => [], clear: () => clear() };
}

/** @type {Mount} */
function vue(parent, lines) {
  const model = Vue.ref(lines.map(textOf).join("\n"));
  const props = { "data-cy-post-form-text": "", "onUpdate:modelValue": (/** @type {string} */ v) => (model.value = v) };
  const view = () => Vue.withDirectives(Vue.h("textarea", props), [[Vue.vModelText, model.value]]);
  Vue.createApp({ render: view }).mount(parent);
  return { model: () => model.value, rich: () => [], clear: () => (model.value = "") };
}

/** @type {Mount} */
function plain(parent, lines) {
  const root = parent.appendChild(Object.assign(document.createElement("div"), { contentEditable: "true" }));
  const nodeOf = (/** @type {Run} */ { text, kind }) => {
    if (!kind) return text;
    const extras = { bold: {}, link: { href: "#" }, mention: { contentEditable: "false" } }[kind];
    return Object.assign(document.createElement(kind === "bold" ? "b" : "a"), { textContent: text, ...extras });
  };
  for (const runs of lines) {
    const nodes = textOf(runs) ? runs.map(nodeOf) : [document.createElement("br")];
    root.appendChild(document.createElement("div")).append(...nodes);
  }
  return {
    clear: () => root.replaceChildren(),
    // A line that holds only a <br> is one blank line, though innerText counts two.
    model: () =>
      [...root.children]
        .map((line) => /** @type {HTMLElement} */ (line).innerText.replace(/\n$/, ""))
        .join("\n")
        .replaceAll("\u00a0", " "),
    rich: () => [...root.querySelectorAll("b, a")].map(({ textContent }) => textContent),
  };
}

export const EDITORS = { draft, tiptap, lexical: lexical(false), lexicalRich: lexical(true), react, vue, plain };
