// The map. st.plotly_chart forgets zoom and selection whenever its figure changes, so they are
// kept here, and each new set of data is drawn under them with Plotly.react.

import { Component, mount } from "./component.js";
import { fill, findAll, make } from "./dom.js";
import {
  hasFastWebGL,
  heatColours,
  inPixels,
  isInside,
  mapLayout,
  markerTraces,
  shownRows,
  surfaceTrace,
  thin,
  WHOLE,
} from "./map_figure.js";
import { regionLabels } from "./map_labels.js";
import { loadPlotly } from "./plotly.js";

const CONFIG = { displayModeBar: false, scrollZoom: true, doubleClick: false, showTips: false, typesetMath: false };
const TIP_GAP = 14;

function figure(value) {
  return value && Math.abs(value) < 0.001 ? value.toExponential(1) : String(value);
}

function label({ name, plain }) {
  return plain ? `${plain} (${name})` : name;
}

class StoryMap extends Component {
  view = {
    x: WHOLE,
    y: WHOLE,
    width: 0,
    height: 0,
    tool: "lasso",
    hidden: new Set(),
    currentOnly: false,
    selected: new Set(),
    webGL: hasFastWebGL(),
  };
  /** @type {any} Plotly gives the element methods of its own. */
  plot = make("div", { className: "story-map" });
  /** @type {any} */
  plotly;
  frame = 0;

  start() {
    // Plotly styles itself from the document's head, so it is slotted in from outside the shadow.
    this.root.host.append(this.plot);
    const sizes = new ResizeObserver(() => this.change({}));
    sizes.observe(this.part("stage"));
    this.signal.onabort = () => {
      sizes.disconnect();
      this.plotly?.purge(this.plot);
    };
    this.wireControls();
  }

  wireControls() {
    for (const button of findAll(this.root, "[data-tool]")) {
      button.onclick = () => this.change({ tool: button.dataset.tool });
    }
    for (const button of findAll(this.root, "[data-zoom]")) {
      button.onclick = () => this.zoom(Number(button.dataset.zoom));
    }
    this.part("whole").onclick = () => this.change({ x: WHOLE, y: WHOLE });
    this.part("current").onclick = () => this.change({ currentOnly: !this.view.currentOnly });
    this.part("clear").onclick = () => this.select([]);
    // A plain turn of the wheel scrolls the page, unless the reader has chosen to move the map.
    const zooms = (event) => event.ctrlKey || event.metaKey || this.view.tool === "pan";
    this.plot.addEventListener("wheel", (event) => zooms(event) || event.stopPropagation(), true);
    this.plot.addEventListener("webglcontextlost", () => this.change({ webGL: false }), true);
  }

  wirePlot() {
    this.plot.on("plotly_click", ({ points }) => this.select([points[0].customdata]));
    this.plot.on("plotly_selected", (event) => event?.lassoPoints && this.lasso(event.lassoPoints));
    this.plot.on("plotly_hover", ({ points }) => this.showTip(points[0].customdata));
    this.plot.on("plotly_unhover", () => this.part("tip").toggleAttribute("hidden", true));
    this.plot.on("plotly_relayout", (changed) => {
      const { xaxis, yaxis } = this.plot.layout;
      if ("xaxis.range[0]" in changed) this.change({ x: [...xaxis.range], y: [...yaxis.range] });
    });
  }

  async receive(before) {
    const { data } = this;
    if (data.layout !== before?.layout) Object.assign(this.view, { x: WHOLE, y: WHOLE });
    if (!this.pending.some((event) => event.kind === "select_on_map")) this.view.selected = new Set(data.selected);
    try {
      this.plotly = await loadPlotly(data.bundle);
      this.change({});
    } catch (error) {
      this.part("status").textContent = error instanceof Error ? error.message : String(error);
    }
  }

  change(changes) {
    Object.assign(this.view, changes);
    this.part("map").ariaBusy = "true";
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.plotly && !this.signal.aborted && this.draw());
  }

  async draw() {
    const { data, view, frame } = this;
    const theme = this.theme();
    const { clientWidth: width, clientHeight: height } = this.part("stage");
    if (!width) return;
    Object.assign(view, { width, height });
    const [rows, omitted] = thin(shownRows(data, view), data, view);
    const traces = markerTraces(rows, data, view, theme);
    if (data.surface) traces.unshift(surfaceTrace(data.surface, theme));
    this.paintControls(theme, omitted);
    const isFirst = !this.plot.on;
    const drawn = this.plotly.react(
      this.plot,
      traces,
      mapLayout(regionLabels(rows, data, view, theme), view, theme),
      CONFIG,
    );
    if (isFirst) this.wirePlot();
    await drawn;
    this.part("map").ariaBusy = String(frame !== this.frame);
  }

  theme() {
    const style = getComputedStyle(this.part("map"));
    const read = (name) => style.getPropertyValue(`--st-${name}`).trim();
    const red = Number(style.color.match(/[\d.]+/));
    return {
      text: read("text-color"),
      background: read("background-color"),
      font: read("font"),
      dark: red > 128,
    };
  }

  paintControls(theme, omitted) {
    const { data, view } = this;
    for (const button of findAll(this.root, "[data-tool]")) {
      button.ariaPressed = String(button.dataset.tool === view.tool);
    }
    this.part("current").ariaPressed = String(view.currentOnly);
    this.part("clear").hidden = !view.selected.size;
    this.part("tip").hidden = true;
    this.part("status").textContent = omitted
      ? `${omitted.toLocaleString()} more appear as you zoom in. The lasso takes them too.`
      : "Click a story to read it, or drag around several.";
    this.paintLegend();
    this.part("scale").hidden = !data.surface;
    if (!data.surface) return;
    const colours = heatColours(theme).map(([, colour]) => colour);
    this.part("scale i").style.background = `linear-gradient(to right, ${colours})`;
    this.part("low").textContent = `${data.surface.name}: low`;
  }

  paintLegend() {
    const entries = [...this.data.groups.entries(), ["picks", this.data.picks]].filter(([, group]) => group.count);
    fill(this.part("legend"), entries, ([key, group]) => this.chip(key, group));
  }

  chip(key, group) {
    const { hidden } = this.view;
    const [chip, glyph] = [make("button"), make("span", {}, group.glyph)];
    glyph.style.color = group.colour;
    glyph.ariaHidden = "true";
    chip.append(glyph, ` ${label(group)} `, make("small", {}, group.count.toLocaleString()));
    chip.title = `${group.meaning} Click to hide or show.`;
    chip.ariaPressed = String(!hidden.has(key));
    chip.onclick = () => {
      if (!hidden.delete(key)) hidden.add(key);
      chip.ariaPressed = String(!hidden.has(key));
      this.change({});
    };
    return chip;
  }

  zoom(factor) {
    /** @type {(range: number[]) => number[]} */
    const narrowed = ([low, high]) => [-1, 1].map((side) => (low + high + side * factor * (high - low)) / 2);
    this.change({ x: narrowed(this.view.x), y: narrowed(this.view.y) });
  }

  lasso(outline) {
    const { x, y } = this.data.stories;
    this.select(shownRows(this.data, this.view).filter((row) => isInside(x[row], y[row], outline)));
  }

  select(rows) {
    const stories = rows.map((row) => this.data.stories.story[row]);
    this.change({ selected: new Set(stories) });
    this.post("select_on_map", { stories });
    if (rows.length) document.querySelector(".st-key-map-selection")?.scrollIntoView({ block: "nearest" });
  }

  showTip(row) {
    const {
      data: { stories, groups, values },
      view,
    } = this;
    const facts = [
      label(groups[stories.group[row]]),
      stories.weight[row] && stories.weight[row] < 1 && `counts ${Math.round(100 * stories.weight[row])}%`,
      stories.picked[row] && "a pick",
      stories.current[row] && "this window",
    ];
    this.part("tip-title").textContent = stories.title[row] || "(No title)";
    this.part("tip-set").textContent = facts.filter(Boolean).join(" · ");
    this.part("tip-values").replaceChildren(
      ...values.flatMap(({ name, of }) => [make("dt", {}, name), make("dd", {}, figure(of[row]))]),
    );
    const tip = this.part("tip");
    tip.hidden = false;
    const { across, down } = inPixels(stories.x[row], stories.y[row], view);
    const beside = (at, size, room) => Math.max(0, at + TIP_GAP + size < room ? at + TIP_GAP : at - TIP_GAP - size);
    tip.style.left = `${beside(across, tip.offsetWidth, view.width)}px`;
    tip.style.top = `${beside(down, tip.offsetHeight, view.height)}px`;
  }
}

export default mount(StoryMap);
