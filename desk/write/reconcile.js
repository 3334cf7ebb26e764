/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Gives a parent one child for each item, and leaves alone the children whose item has not changed.
 * @template {{key: string}} Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, spare: Element | undefined) => Element} draw It may rework `spare`, a child that is due to go.
 */
export function reconcile(parent, items, draw) {
  const children = [...parent.children];
  const byKey = Map.groupBy(children, (child) => keys.get(child));
  const kept = items.map(({ key }) => byKey.get(key)?.shift());
  const spares = [...byKey.values()].flat();
  const wanted = items.map((item, index) => kept[index] ?? draw(item, spares.shift()));
  const staying = new Set(wanted);
  for (const child of children) if (!staying.has(child)) child.remove();
  let next = parent.firstElementChild;
  wanted.forEach((child, index) => {
    keys.set(child, items[index].key);
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  });
}
