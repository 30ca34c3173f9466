// A button that copies a text in two forms, of which the app that it is pasted into takes one.

import { Component, mount } from "./component.js";

/** @typedef {{ html: string, text: string }} Forms */

/** @extends {Component<Forms>} */
class CopyButton extends Component {
  start() {
    this.part("copy").onclick = () => {
      const fill = (/** @type {ClipboardEvent} */ event) => {
        event.preventDefault();
        event.clipboardData?.setData("text/html", this.data.html);
        event.clipboardData?.setData("text/plain", this.data.text);
      };
      // A phone reaches the dashboard over plain http, where there is no navigator.clipboard.
      document.addEventListener("copy", fill);
      this.part("copy").textContent = document.execCommand("copy") ? "Copied" : "Failed";
      document.removeEventListener("copy", fill);
    };
  }

  receive(before) {
    if (before?.text !== this.data.text) this.part("copy").textContent = "Copy";
  }
}

export default mount(CopyButton);
