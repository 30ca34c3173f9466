// Links to what server/home_screen.py serves. Streamlit offers no way into the document's head.

import { make } from "./dom.js";

document.head.append(
  // A manifest is otherwise asked for without the cookie.
  make("link", { rel: "manifest", href: "/manifest.webmanifest", crossOrigin: "use-credentials" }),
  make("link", { rel: "apple-touch-icon", href: "/apple-touch-icon.png" }),
);
