// The tab's one outbox, and the unseen component on every page through which it sends.

/** @import { Call } from "./types" */
import { Outbox } from "./outbox.js";
import { onSignedOut } from "./signed_out.js";

const RESEND_MILLISECONDS = 3000;

export const outbox = new Outbox(sessionStorage);
let resending = 0;

// An unsent action outlasts a reload, but not the closing of its tab.
const askFirst = (event) => outbox.unsentActions.length && event.preventDefault();
addEventListener("beforeunload", askFirst);

// The server answers a reload with the sign-in, which leads back to this address.
onSignedOut(() => {
  removeEventListener("beforeunload", askFirst);
  location.reload();
});

/** @param {Call<{}>} call */
export default function ({ data, setStateValue }) {
  outbox.connect(data.receipt, (sending) => {
    setStateValue("outbox", sending);
    clearTimeout(resending);
    resending = setTimeout(() => outbox.flush(), RESEND_MILLISECONDS);
  });
}
