// The order of the cards. Those that the reader has seen keep their places, and the latest ranking
// fills in below them.

/** @import { Row } from "./types" */

// A reason that came or went would move the cards below it, so a seen card keeps these.
const STEADY = ["picked", "like", "words", "habit", "exploring", "badge", "group"];

/** @type {(row: Row) => string} */
export const nameOf = (row) => `${row.id} ${row.interest}`;

/**
 * Return the rows to show: the `kept` ones as the store has them now, and then the rest by rank.
 * @param {Row[]} kept
 * @param {{ rows: Row[], held: Row[] }} latest
 * @returns {Row[]}
 */
export function arrange(kept, { rows, held }) {
  const latest = new Map([...held, ...rows].map((row) => [nameOf(row), row]));
  const updated = kept.map((row) => {
    const steady = Object.fromEntries(STEADY.map((field) => [field, row[field]]));
    return { ...(latest.get(nameOf(row)) ?? row), ...steady };
  });
  // Another interest or copy may now stand for a story, but the card that was seen stays.
  const taken = new Set(updated.map((row) => row.story));
  return [...updated, ...rows.filter((row) => !taken.has(row.story)).map((row) => ({ ...row }))];
}

/** @type {(row: Row) => boolean} */
export const isUntouched = (row) => !row.label && !row.read;

/**
 * Return whether the stories that are still to be read stand otherwise than they are ranked.
 * @type {(shown: Row[], ranked: Row[]) => boolean}
 */
export function isOutOfOrder(shown, ranked) {
  const touched = new Set(shown.filter((row) => !isUntouched(row)).map((row) => row.story));
  const due = ranked.filter((row) => isUntouched(row) && !touched.has(row.story));
  return shown.filter((row) => !touched.has(row.story)).some((row, index) => row.story !== due[index]?.story);
}
