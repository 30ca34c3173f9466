// Plotly, from the Python package's own bundle. It is large, so it is loaded only when needed.

import { make } from "./dom.js";

/** @type {Promise<any> | undefined} */
let loading;

/** @param {string} src */
export function loadPlotly(src) {
  loading ??= new Promise((resolve, reject) => {
    const onload = () => resolve(Reflect.get(window, "Plotly"));
    const onerror = () => {
      loading = undefined;
      reject(new Error("The map could not be loaded. Is Newsieve still running?"));
    };
    document.head.append(make("script", { src, onload, onerror }));
  });
  return loading;
}
