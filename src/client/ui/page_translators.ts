/**
 * Keeps changing text alive under a page translator. Chrome's swaps each text node for a `font`
 * element, and Preact would go on writing to the node that is no longer there. So the node goes
 * back in, empty, and at Preact's next change to its parent the translation gives way to the
 * original, which the browser then translates afresh.
 */

import { options } from "preact";

/** For each translated element, its emptied text nodes and what they said. */
const translated = new WeakMap<Node, Map<Text, string>>();

const isFont = (node: Node): boolean => node.nodeName === "FONT";

function keepEmptied({ target, removedNodes, previousSibling }: MutationRecord): void {
  const texts = translated.get(target) ?? new Map<Text, string>();
  translated.set(target, texts);
  const place = previousSibling?.parentNode === target
    ? previousSibling.nextSibling
    : target.firstChild;
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    if (node.data) texts.set(node, node.data);
    node.data = "";
    target.insertBefore(node, place);
  }
}

function restore(parent: Node, { removedNodes, addedNodes }: MutationRecord): void {
  const texts = translated.get(parent);
  if (!texts) return;
  translated.delete(parent);
  // "Show original" may put a copy of the text in the translation's place.
  const copies = [...removedNodes].some(isFont) ? [...addedNodes] : [];
  for (const node of [...parent.childNodes]) {
    if (isFont(node) || (copies.includes(node) && !texts.has(node as Text))) node.remove();
  }
  for (const [text, original] of texts) text.data ||= original;
}

export function surviveTranslators(root: Element): void {
  const observer = new MutationObserver((records) => {
    const swapped = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target),
    );
    // Last first, so that each node finds its neighbours as it left them.
    for (const record of records.reverse()) {
      const { target, type } = record;
      if (swapped.has(target)) keepEmptied(record);
      else restore(type === "childList" ? target : target.parentNode ?? target, record);
    }
    // What was just done here is no news.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });

  // Every name is in a `bdi` and every key or code in a `kbd`, and neither may be translated.
  options.vnode = ({ type, props }) => {
    if (type === "bdi" || type === "kbd") Object.assign(props, { translate: false });
  };
}
