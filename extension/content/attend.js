import { editorFor } from "../editors/index.js";
import { Box } from "./box.js";
import { Dock } from "./dock.js";

/** @import { Settings } from "../common/settings.js" */

/**
 * Attends to whichever compose box had the focus last. Boxes may come and go: none is looked for.
 * @param {(listener: (settings: Settings | undefined) => void) => unknown} watch
 *   Tells of the settings, or of none while kugiri is switched off here.
 */
export async function attend(watch) {
  const dock = await Dock.create();
  /** @type {WeakMap<EventTarget, Box>} */
  const boxes = new WeakMap();
  /** @type {Settings | undefined} */
  let settings;
  /** @type {Box | undefined} */
  let current;

  const enter = (/** @type {EventTarget | null} */ target) => {
    if (!settings || (target === current?.editor.element && current.active)) return;
    const known = target && boxes.get(target);
    const editor = known ? known.editor : editorFor(target);
    if (!editor) return;
    current?.stop();
    current = known ?? new Box(editor, dock, settings);
    boxes.set(editor.element, current);
    current.start(settings);
  };
  for (const type of ["focusin", "input"]) addEventListener(type, ({ target }) => enter(target), true);

  watch((changed) => {
    settings = changed;
    if (!settings) current?.stop();
    else if (current?.active) current.configure(settings);
    else enter(document.activeElement);
  });
}
