// What Plotly is asked to draw. `stories` holds one array for each property, and `view` is what
// the reader has done to the map: its ranges, tool, hidden groups and selection.

export const WHOLE = [-0.06, 1.08];
// SVG slows down beyond this many markers. The rest appear as the reader zooms in.
const MOST_SVG_MARKERS = 4000;
// Unlike the colour of any set, and of the shading.
const SELECTED_COLOUR = "#d6249f";

export function hasFastWebGL() {
  const context = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!context) return false;
  const info = context.getExtension("WEBGL_debug_renderer_info");
  const renderer = context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER);
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

export function inPixels(x, y, view) {
  return {
    across: ((x - view.x[0]) / (view.x[1] - view.x[0])) * view.width,
    down: ((view.y[1] - y) / (view.y[1] - view.y[0])) * view.height,
  };
}

export function shownRows({ stories }, view) {
  const wanted = (row) => !view.currentOnly || stories.current[row] || stories.labelled[row];
  return [...stories.story.keys()].filter((row) => !view.hidden.has(stories.group[row]) && wanted(row));
}

// Returns the rows to draw, and how many that are in view had to be left out.
export function thin(rows, { stories, groups }, view) {
  if (view.webGL || rows.length <= MOST_SVG_MARKERS) return [rows, 0];
  const within = (value, [low, high]) => value >= low && value <= high;
  const inView = rows.filter((row) => within(stories.x[row], view.x) && within(stories.y[row], view.y));
  const share = MOST_SVG_MARKERS / inView.length;
  const matters = (row) => groups[stories.group[row]].prominent || stories.picked[row];
  // Multiples of √2 fall evenly, give a story the same lot in every drawing, and are unrelated to
  // the hash by which a fit samples U.
  const kept = inView.filter((row) => matters(row) || (stories.story[row] * Math.SQRT2) % 1 < share);
  return [kept, inView.length - kept.length];
}

export function markerTraces(rows, { stories, groups }, view, theme) {
  const span = view.x[1] - view.x[0];
  const crowding = (stories.story.length * span * span * 400_000) / (view.width * view.height);
  const size = Math.min(8, Math.max(3.6, 44 / Math.max(crowding, 1) ** 0.3));
  const trace = (name, members, marker) => ({
    type: view.webGL ? "scattergl" : "scatter",
    mode: "markers",
    name,
    x: members.map((row) => stories.x[row]),
    y: members.map((row) => stories.y[row]),
    customdata: members,
    hoverinfo: "none",
    marker,
  });
  const ofGroup = (group, index) => {
    const members = rows.filter((row) => stories.group[row] === index);
    const full = (group.prominent ? Math.max(size, 7) + 2 : size) * group.size;
    const isHollow = group.symbol.endsWith("-open");
    return trace(group.name, members, {
      symbol: group.symbol,
      color: group.colour,
      // A tick shrinks as it fades.
      size: members.map((row) => full * (0.7 + 0.3 * (stories.weight[row] || 1))),
      opacity: group.prominent || theme.dark ? 1 : group.opacity,
      line: isHollow ? { width: 1.6 } : { color: theme.text, width: group.prominent ? 0.7 : 0 },
    });
  };
  const ring = (name, members, color, extra, width) => ({
    ...trace(name, members, { symbol: "circle-open", color, size: size + extra, line: { width } }),
    hoverinfo: "skip",
  });
  const picks = view.hidden.has("picks") ? [] : rows.filter((row) => stories.picked[row]);
  const selected = rows.filter((row) => view.selected.has(stories.story[row]));
  const layers = groups.map(ofGroup).reverse();
  layers.splice(-1, 0, ring("Picks", picks, theme.text, 9, 0.7));
  return [...layers, ring("Selected", selected, SELECTED_COLOUR, selected.length > 1 ? 5 : 16, 1.4)];
}

export function heatColours(theme) {
  const [middle, top] = theme.dark ? ["38,150,120", "90,205,150"] : ["90,190,150", "32,160,125"];
  // It stays faint enough for every marker to stand out from it.
  return [
    [0, `rgba(${middle},0)`],
    [0.5, `rgba(${middle},0.28)`],
    [1, `rgba(${top},0.52)`],
  ];
}

export function surfaceTrace({ axis, heights }, theme) {
  return {
    type: "heatmap",
    x: axis,
    y: axis,
    z: heights,
    zmin: 0,
    zmax: 1,
    zsmooth: "fast",
    colorscale: heatColours(theme),
    showscale: false,
    hoverinfo: "skip",
  };
}

export function mapLayout(annotations, view, theme) {
  return {
    width: view.width,
    height: view.height,
    margin: { l: 0, r: 0, t: 0, b: 0 },
    xaxis: { visible: false, range: [...view.x] },
    yaxis: { visible: false, range: [...view.y] },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    showlegend: false,
    hovermode: "closest",
    hoverdistance: 12,
    dragmode: view.tool,
    selections: [],
    newselection: { line: { color: theme.text } },
    annotations,
  };
}

// The even-odd rule. Plotly's own answer would miss the stories that thinning left undrawn.
export function isInside(x, y, outline) {
  let inside = false;
  for (let i = 0, j = outline.x.length - 1; i < outline.x.length; j = i++) {
    const [xi, yi, xj, yj] = [outline.x[i], outline.y[i], outline.x[j], outline.y[j]];
    if (yi > y !== yj > y && x < xi + ((y - yi) * (xj - xi)) / (yj - yi)) inside = !inside;
  }
  return inside;
}
