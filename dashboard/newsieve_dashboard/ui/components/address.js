// The address bar says what the reader is looking at, and the browser alone changes it on a click.
// Streamlit takes each change for a step through the history, and runs the page that it names.

import { closest } from "./dom.js";

// Python, too, can send the browser somewhere, which fires no popstate.
const MOVES = ["popstate", "newsieve:drawn"];

export function parameter(name) {
  return new URLSearchParams(location.search).getAll(name).at(-1) ?? "";
}

export function isAt(address) {
  return Object.entries(address).every(([name, value]) => parameter(name) === value);
}

export function addressOf(path, parameters) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return query.size ? `${path}?${query}` : path;
}

export function addressWith(changes) {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  return addressOf(location.pathname, { ...current, ...changes });
}

export function go(address, { replace = false } = {}) {
  if (address === location.pathname + location.search) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

// Return whether a click on a link was followed in this tab. Others are left to the browser.
export function follow(event) {
  const link = closest(event, "a[href^='/']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return false;
  event.preventDefault();
  go(link.getAttribute("href") ?? "/");
  return true;
}

export function onMove(listener, signal) {
  for (const name of MOVES) addEventListener(name, listener, { signal });
}
