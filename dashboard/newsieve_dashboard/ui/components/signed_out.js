// Noticing that this tab has been signed out. Streamlit would go on showing the page.

const CONNECTION = "data-test-connection-state";
const RETRY_MILLISECONDS = 2000;

/**
 * Call back if the server drops this tab's connection, and then refuses it.
 * @param {() => void} leave
 */
export function onSignedOut(leave) {
  const app = document.querySelector(`[${CONNECTION}]`);
  if (!app) return;
  let retry = 0;
  const check = async () => {
    clearTimeout(retry);
    if (app.getAttribute(CONNECTION) === "CONNECTED") return;
    retry = setTimeout(check, RETRY_MILLISECONDS);
    const answer = await fetch("/_stcore/health").catch(() => null);
    if (answer?.status === 401 || answer?.status === 403) leave();
  };
  new MutationObserver(check).observe(app, { attributeFilter: [CONNECTION] });
  check();
}
