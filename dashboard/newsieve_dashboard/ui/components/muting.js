// The panel under a card from which its feed, or some words, are muted.

/** @import { ArticleList } from "./article_list.js" */
/** @import { Card } from "./card.js" */
import { parameter } from "./address.js";
import { find, fromTemplate, make } from "./dom.js";

/** @type {(list: ArticleList, card: Card) => void} */
export function toggleMuting(list, card) {
  const { row, element } = card;
  const open = element.querySelector(".muting");
  card.part("mute").ariaExpanded = String(!open);
  if (open) return open.remove();

  const panel = fromTemplate(list.root, ".muting-template");
  const interest = Number(parameter("interest")) === row.interest ? row.interest : null;
  /** @type {(subject: number | string, name: string) => void} */
  const mute = (subject, name) => {
    list.perform("mute", { interest, subject }, `muting ${name}`);
    list.resumed = history.state?.place;
    list.toast(`Muted ${name}. Undo, or Adjust, brings it back.`);
    toggleMuting(list, card);
  };
  /** @type {(subject: number | string, name: string) => HTMLElement} */
  const button = (subject, name) => make("button", { onclick: () => mute(subject, name) }, `Mute ${name}`);

  find(panel, ".reach").textContent = `Keep out of Today and the picks, for ${interest ? "this" : "every"} interest:`;
  find(panel, ".mutable").append(button(row.feed, row.source), ...row.words.map((word) => button(word, `“${word}”`)));
  const box = find(panel, "input", HTMLInputElement);
  // Streamlit's own shortcuts cannot tell that a field inside a shadow root has the focus.
  box.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") toggleMuting(list, card);
  };
  find(panel, "form").onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim()) mute(box.value, `“${box.value.trim()}”`);
  };
  card.part("links").after(panel);
  panel.scrollIntoView({ block: "nearest" });
}
