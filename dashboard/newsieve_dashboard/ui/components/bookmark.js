// The reader's place in a list. It is kept with the page's entry in the history, so that it is
// found again after a reload or Back.

/** @import { Card } from "./card.js" */
/** @typedef {{ first: number, articles: number[] }} Place */

// Some of the cards may have been read by then, and have left the list.
const CARDS_REMEMBERED = 20;

/** @type {(cards: Card[], top: number) => void} */
export function markPlace(cards, top) {
  const first = cards.findIndex((card) => card.element.getBoundingClientRect().bottom > top);
  const isScrolled = cards[0]?.element.getBoundingClientRect().top < top;
  const articles = cards.slice(first, first + CARDS_REMEMBERED).map((card) => card.row.id);
  history.replaceState({ place: isScrolled && first >= 0 ? { first, articles } : null }, "");
}

/** @type {(place: Place, cards: Card[]) => Card | undefined} */
export function cardAt(place, cards) {
  const byId = new Map(cards.map((card) => [card.row.id, card]));
  return place.articles.map((id) => byId.get(id)).find(Boolean);
}
