// The map. st.plotly_chart forgets zoom and selection whenever its figure changes, so they are
// kept here, and each new set of data is drawn under them with Plotly.react.

const CONFIG = { displayModeBar: false, scrollZoom: true, doubleClick: false, showTips: false, typesetMath: false };
const TIP_GAP = 14;

function loadPlotly(address) {
  window.newsievePlotly ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => {
      window.newsievePlotly = null;
      reject(new Error("The map could not be loaded. Is Newsieve still running?"));
    };
    document.head.append(script);
  });
  return window.newsievePlotly;
}

function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

function figure(value) {
  return value && Math.abs(value) < 0.001 ? value.toExponential(1) : value.toPrecision(3);
}

class StoryMap {
  constructor(root, selected) {
    this.root = root;
    this.view = {
      x: WHOLE,
      y: WHOLE,
      tool: "lasso",
      hidden: new Set(),
      currentOnly: false,
      selected: new Set(selected),
      webGL: hasFastWebGL(),
    };
    // Plotly styles itself from the document's head, so it is slotted in from outside the shadow.
    this.plot = root.host.appendChild(document.createElement("div"));
    this.plot.className = "story-map";
    this.sizes = new ResizeObserver(() => this.change({}));
    this.sizes.observe(this.part("stage"));
    this.wireControls();
  }

  close() {
    this.closed = true;
    this.sizes.disconnect();
    this.plotly?.purge(this.plot);
    this.plot.remove();
  }

  part(name) {
    return this.root.querySelector(`.${name}`);
  }

  wireControls() {
    for (const button of this.root.querySelectorAll("[data-tool]")) {
      button.onclick = () => this.change({ tool: button.dataset.tool });
    }
    for (const button of this.root.querySelectorAll("[data-zoom]")) {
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
    this.plot.on("plotly_unhover", () => (this.part("tip").hidden = true));
    this.plot.on("plotly_relayout", (changed) => {
      const { xaxis, yaxis } = this.plot.layout;
      if ("xaxis.range[0]" in changed) this.change({ x: [...xaxis.range], y: [...yaxis.range] });
    });
  }

  async receive({ data, setStateValue }) {
    const isNewLayout = data.layout !== this.data?.layout;
    Object.assign(this, { data, setStateValue });
    try {
      this.plotly = await loadPlotly(data.bundle);
      this.change(isNewLayout ? { x: WHOLE, y: WHOLE } : {});
    } catch (error) {
      this.part("status").textContent = error.message;
    }
  }

  change(changes) {
    Object.assign(this.view, changes);
    this.part("map").ariaBusy = true;
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.plotly && !this.closed && this.draw());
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
    const drawn = this.plotly.react(this.plot, traces, mapLayout(regionLabels(rows, data, view, theme), view, theme), CONFIG);
    if (isFirst) this.wirePlot();
    await drawn;
    this.part("map").ariaBusy = frame !== this.frame;
  }

  theme() {
    const style = getComputedStyle(this.part("map"));
    const read = (name) => style.getPropertyValue(`--st-${name}`).trim();
    const [red] = style.color.match(/[\d.]+/g);
    return {
      text: read("text-color"),
      background: read("background-color"),
      font: read("font"),
      dark: red > 128,
    };
  }

  paintControls(theme, omitted) {
    const { data, view } = this;
    for (const button of this.root.querySelectorAll("[data-tool]")) {
      button.ariaPressed = button.dataset.tool === view.tool;
    }
    this.part("current").ariaPressed = view.currentOnly;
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
    this.part("low").textContent = `${data.surface.name}: ${figure(data.surface.low)}`;
    this.part("high").textContent = figure(data.surface.high);
  }

  paintLegend() {
    const entries = [...this.data.groups.entries(), ["picks", this.data.picks]].filter(([, group]) => group.count);
    const look = JSON.stringify(entries);
    if (look !== this.legendLook) this.part("legend").replaceChildren(...entries.map((entry) => this.chip(...entry)));
    this.legendLook = look;
  }

  chip(key, group) {
    const { hidden } = this.view;
    const [chip, glyph] = [element("button", ""), element("span", group.glyph)];
    glyph.style.color = group.colour;
    glyph.ariaHidden = true;
    chip.append(glyph, ` ${group.name} `, element("small", group.count.toLocaleString()));
    chip.title = `${group.meaning} Click to hide or show.`;
    chip.ariaPressed = !hidden.has(key);
    chip.onclick = () => {
      if (!hidden.delete(key)) hidden.add(key);
      chip.ariaPressed = !hidden.has(key);
      this.change({});
    };
    return chip;
  }

  zoom(factor) {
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
    this.setStateValue("selected", stories);
    if (rows.length) document.querySelector(".st-key-map-selection")?.scrollIntoView({ block: "nearest" });
  }

  showTip(row) {
    const { data: { stories, groups, values }, view } = this;
    const facts = [
      groups[stories.group[row]].long,
      stories.weight[row] && stories.weight[row] < 1 && `counts ${Math.round(100 * stories.weight[row])}%`,
      stories.picked[row] && "a pick",
      stories.current[row] && "this window",
    ];
    this.part("tip-title").textContent = stories.title[row] || "(No title)";
    this.part("tip-set").textContent = facts.filter(Boolean).join(" · ");
    this.part("tip-values").replaceChildren(
      ...values.flatMap(({ name, of }) => [element("dt", name), element("dd", figure(of[row]))]),
    );
    const tip = this.part("tip");
    tip.hidden = false;
    const { across, down } = inPixels(stories.x[row], stories.y[row], view);
    const beside = (at, size, room) => Math.max(0, at + TIP_GAP + size < room ? at + TIP_GAP : at - TIP_GAP - size);
    tip.style.left = `${beside(across, tip.offsetWidth, view.width)}px`;
    tip.style.top = `${beside(down, tip.offsetHeight, view.height)}px`;
  }
}

// Streamlit calls this again whenever the data or the theme changes, and cleans up on unmount.
export default function (component) {
  const root = component.parentElement;
  root.storyMap ??= new StoryMap(root, component.data.selected);
  root.storyMap.receive(component);
  return () => {
    root.storyMap?.close();
    root.storyMap = null;
  };
}
