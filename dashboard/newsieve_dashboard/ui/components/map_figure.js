// What Plotly is asked to draw. `stories` holds one array for each property, and `view` is what
// the reader has done to the map: its ranges, tool, hidden groups and selection.

const WHOLE = [-0.06, 1.08];
// SVG slows down beyond this many markers. The rest appear as the reader zooms in.
const MOST_SVG_MARKERS = 4000;
// The finer regions are named once the view is narrower than this share of the map.
const DETAIL_SPAN = 0.55;
// Unlike the colour of any set, and of the shading.
const SELECTED_COLOUR = "#d6249f";
const LABEL = { characterWidth: 6.6, height: 20 };

function hasFastWebGL() {
  const context = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!context) return false;
  const info = context.getExtension("WEBGL_debug_renderer_info");
  const renderer = context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER);
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

function shownRows({ stories }, view) {
  const wanted = (row) => !view.currentOnly || stories.current[row] || stories.labelled[row];
  return [...stories.story.keys()].filter((row) => !view.hidden.has(stories.group[row]) && wanted(row));
}

// Returns the rows to draw, and how many that are in view had to be left out.
function thin(rows, { stories, groups }, view) {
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

function markerTraces(rows, { stories, groups }, view, theme) {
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
  const ofGroup = (group, index) =>
    trace(group.name, rows.filter((row) => stories.group[row] === index), {
      symbol: group.symbol,
      color: group.colour,
      size: size * group.size + (group.prominent ? 3 : 0),
      opacity: group.prominent || theme.dark ? 1 : group.opacity,
      line: { color: theme.background, width: group.prominent ? 0.8 : 0 },
    });
  const ring = (name, members, color, extra, width) => ({
    ...trace(name, members, { symbol: "circle-open", color, size: size + extra, line: { width } }),
    hoverinfo: "skip",
  });
  const picks = view.hidden.has("picks") ? [] : rows.filter((row) => stories.picked[row]);
  const selected = rows.filter((row) => view.selected.has(stories.story[row]));
  const layers = groups.map(ofGroup).reverse();
  layers.splice(-1, 0, ring("Picks", picks, theme.text, 6, 0.7));
  return [...layers, ring("Selected", selected, SELECTED_COLOUR, selected.length > 1 ? 5 : 14, 1.4)];
}

function heatColours(theme) {
  const [middle, top] = theme.dark ? ["38,150,120", "150,235,170"] : ["90,190,150", "8,105,85"];
  return [[0, `rgba(${middle},0)`], [0.55, `rgba(${middle},0.45)`], [1, `rgba(${top},0.8)`]];
}

function surfaceTrace({ axis, heights }, theme) {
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

// Each name is moved clear of the edges and of earlier names, and left out if there is no room.
function regionLabels(data, view, theme) {
  const [spanX, spanY] = [view.x[1] - view.x[0], view.y[1] - view.y[0]];
  const placed = [];
  for (const { name, markup, x, y } of spanX < DETAIL_SPAN ? data.details : data.topics) {
    const [across, up] = [((x - view.x[0]) / spanX) * view.width, ((y - view.y[0]) / spanY) * view.height];
    if (!name || across < 0 || across > view.width || up < 0 || up > view.height) continue;
    const half = (name.length * LABEL.characterWidth) / 2 + 4;
    const middle = Math.min(Math.max(across, half), view.width - half);
    const beside = placed.filter((other) => Math.abs(other.middle - middle) < other.half + half);
    const isFree = (lift) => beside.every((other) => Math.abs(other.up - up - lift) >= LABEL.height);
    const yshift = [0, LABEL.height, -LABEL.height].find(isFree);
    if (yshift === undefined) continue;
    placed.push({ markup, x, y, half, middle, up: up + yshift, xshift: middle - across, yshift });
  }
  const halo = Array(5).fill(`0 0 3px ${theme.background}`).join(", ");
  return placed.map(({ markup, x, y, xshift, yshift }) => ({
    text: markup,
    x,
    y,
    xshift,
    yshift,
    showarrow: false,
    font: { size: 13, weight: 600, color: theme.text, family: theme.font, shadow: halo },
  }));
}

function mapLayout(data, view, theme) {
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
    annotations: regionLabels(data, view, theme),
  };
}

// The even-odd rule. Plotly's own answer would miss the stories that thinning left undrawn.
function isInside(x, y, outline) {
  let inside = false;
  for (let i = 0, j = outline.x.length - 1; i < outline.x.length; j = i++) {
    const [xi, yi, xj, yj] = [outline.x[i], outline.y[i], outline.x[j], outline.y[j]];
    if (yi > y !== yj > y && x < xi + ((y - yi) * (xj - xi)) / (yj - yi)) inside = !inside;
  }
  return inside;
}
