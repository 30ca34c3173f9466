// Which key does what in a list, and when a key is meant for something else.

const KEYS = {
  j: "next",
  k: "previous",
  o: "expand",
  v: "open",
  x: "tick",
  n: "reject",
  m: "mark",
  s: "save",
  a: "annotate",
  t: "thread",
  w: "why",
  b: "mute",
  A: "mark-all",
  u: "undo",
  r: "reorder",
  c: "compact",
  "/": "search",
  "?": "help",
};
const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select:not([data-clicked])";
const OVERLAYS = "[aria-modal=true], [role=dialog], [data-testid=stPopoverBody]";

/** @param {Record<string, string>} keys */
export function onKey(act, signal, keys = KEYS) {
  function press(event) {
    const target = event.composedPath()[0];
    if (target.matches?.(TYPED_IN)) {
      // Streamlit takes a box's text when it loses the focus, which closing a popover does not do.
      if (event.key === "Escape" && target.matches(".stTextInput input")) target.blur();
      return;
    }
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if ([...document.querySelectorAll(OVERLAYS)].some((overlay) => overlay.checkVisibility())) return;
    event.preventDefault();
    event.stopPropagation();
    act(action);
  }
  addEventListener("keydown", press, { capture: true, signal });
}
