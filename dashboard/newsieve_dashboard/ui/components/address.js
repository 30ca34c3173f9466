// The address bar says what the reader is looking at, and the browser alone changes it on a click.
// Streamlit takes each change for a step through the history, and runs the page that it names.

// Python, too, can send the browser somewhere, which fires no popstate.
const MOVES = ["popstate", "newsieve:drawn"];

function parameter(name) {
  return new URLSearchParams(location.search).getAll(name).at(-1) ?? "";
}

function isAt(address) {
  return Object.entries(address).every(([name, value]) => parameter(name) === value);
}

function addressOf(path, parameters) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return query.size ? `${path}?${query}` : path;
}

function addressWith(changes) {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  return addressOf(location.pathname, { ...current, ...changes });
}

function go(address, { replace = false } = {}) {
  if (address === location.pathname + location.search) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

// Return whether a click on a link was followed in this tab. Others are left to the browser.
function follow(event) {
  const link = event.target.closest("a[href^='/']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return false;
  event.preventDefault();
  go(link.getAttribute("href"));
  return true;
}

function onMove(listener, signal) {
  for (const name of MOVES) addEventListener(name, listener, { signal });
}

// Streamlit calls a component again whenever its data changes, and cleans up only on unmount.
function mount(Kind, component) {
  const root = component.parentElement;
  root.life ??= new AbortController();
  root.instance ??= new Kind(root, root.life.signal);
  root.instance.receive(component);
  return () => {
    root.life?.abort();
    root.life = root.instance = null;
  };
}
