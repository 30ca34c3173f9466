// An unseen timer that reruns the fragment it is in. Streamlit's own has one fixed interval, and
// goes on in a hidden tab. This one slows down for as long as its data stays the same.

/** @import { Call } from "./types" */

const SHORTEST_MILLISECONDS = 2000;
const LONGEST_MILLISECONDS = 30000;

let timer = 0;
let changed = 0;
let rerun = () => {};

function poll() {
  if (document.hidden) return;
  rerun();
  wait();
}

function wait() {
  const quiet = performance.now() - changed;
  clearTimeout(timer);
  timer = setTimeout(poll, Math.min(Math.max(quiet, SHORTEST_MILLISECONDS), LONGEST_MILLISECONDS));
}

// The reader may have changed something in another tab, or with a command.
addEventListener("focus", poll);
document.addEventListener("visibilitychange", poll);

/** @param {Call<{}>} call */
export default function ({ setTriggerValue }) {
  rerun = () => setTriggerValue("due", true);
  changed = performance.now();
  wait();
}
