// Making and finding elements. Feed text only ever enters the page as text.

/**
 * Return a new element. Children that are strings become text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Return the first element that matches, which has to exist and be of the given type.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [Type]
 */
export function find(parent, selector, Type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof (Type ?? HTMLElement))) throw new TypeError(`No such element: ${selector}`);
  return /** @type {T} */ (element);
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
export function fromTemplate(parent, selector) {
  return find(document.importNode(find(parent, selector, HTMLTemplateElement).content, true), "*");
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * Show a text, or hide the element if there is none. An equal text keeps the reader's selection.
 * @type {(element: HTMLElement, text: string | null | undefined) => void}
 */
export function write(element, text) {
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
  element.hidden = !text;
}

/** @type {WeakMap<Element, string>} */
const filledWith = new WeakMap();

/**
 * Give an element a child for each item, unless it has those. A child that was replaced between
 * the press and the release of a click would lose the click.
 * @type {<T>(element: Element, items: T[], draw: (item: T) => Node) => void}
 */
export function fill(element, items, draw) {
  const look = JSON.stringify(items);
  if (filledWith.get(element) !== look) element.replaceChildren(...items.map((item) => draw(item)));
  filledWith.set(element, look);
}

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
