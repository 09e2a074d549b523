// A browser that translates the page swaps its text nodes for new ones, while Preact goes on writing to the old.
import { options, type VNode } from 'preact';

/** Preact's own fields, by the names that they have in its builds: the DOM node and the children. */
type Rendered = VNode & { __e: Node; __k: (Rendered | null)[] | null };

/** Names, keys and codes mean the same in every language. */
const VERBATIM = ['bdi', 'code', 'kbd'];

const writtenTexts = new WeakMap<Node, string>();

/** The children that have a DOM node of their own, which a component has not. */
const childrenOf = (parent: Rendered): Rendered[] =>
  (parent.__k ?? []).flatMap((child) =>
    typeof child?.type === 'function' ? childrenOf(child) : (child ?? []),
  );

/** When an element's text has changed, it gets Preact's nodes back. The browser then translates those anew. */
function restoreNodes(rendered: Rendered): void {
  const element = rendered.__e as Element;
  const children = childrenOf(rendered);
  const texts = children.filter(({ type }) => type === null);
  const written = texts.map(({ props }) => props).join('');
  if (written === (writtenTexts.get(element) ?? '')) return;
  writtenTexts.set(element, written);
  const nodes = children.map((child) => child.__e);
  const { childNodes } = element;
  if (nodes.length === childNodes.length && nodes.every((node, index) => node === childNodes[index])) return;
  // A translator may have merged neighbours.
  for (const text of texts) text.__e.nodeValue = String(text.props);
  element.replaceChildren(...nodes);
}

const { diffed } = options;
options.diffed = (vnode) => {
  const rendered = vnode as Rendered;
  if (typeof vnode.type === 'string') {
    if (VERBATIM.includes(vnode.type)) (rendered.__e as HTMLElement).translate &&= false;
    restoreNodes(rendered);
  }
  diffed?.(vnode);
};
