// Where the names of the map's regions go. All lengths are in pixels.

import { inPixels } from "./map_figure.js";

// The finer regions are named once the view is narrower than this share of the map.
const DETAIL_SPAN = 0.55;
const LABEL = { size: 13, weight: 600, halfHeight: 10, padding: 3 };
const STAR_RADIUS = 11;
// The places that a name may take: steps aside, as shares of its half-width, and steps down.
const PLACES = [0, -0.6, 0.6, -1.2, 1.2].flatMap((aside) =>
  [0, -12, 12, -24, 24, -36, 36, -48, 48].map((down) => ({ aside, down })),
);
// A name moves this far to uncover one marker, and a pick is worth several.
const PIXELS_A_MARKER = 6;
const PICK_WORTH = 6;

function overlap(a, b) {
  return (
    Math.abs(a.across - b.across) < a.halfWidth + b.halfWidth && Math.abs(a.down - b.down) < a.halfHeight + b.halfHeight
  );
}

function isInView({ across, down, halfWidth = 0, halfHeight = 0 }, view) {
  return (
    across >= halfWidth && across <= view.width - halfWidth && down >= halfHeight && down <= view.height - halfHeight
  );
}

// Returns the box near `centre` that hides the least, or nothing if every one would cover a `taken` box.
function bestPlace(centre, halfWidth, markers, taken, view) {
  const boxes = PLACES.map(({ aside, down }) => ({
    across: centre.across + aside * halfWidth,
    down: centre.down + down,
    halfWidth,
    halfHeight: LABEL.halfHeight,
  }));
  const reach = { ...centre, halfWidth: 2.2 * halfWidth, halfHeight: 60 };
  const near = markers.filter((marker) => overlap(marker, reach));
  const cost = (box) =>
    Math.hypot(box.across - centre.across, box.down - centre.down) +
    PIXELS_A_MARKER * near.reduce((sum, marker) => sum + (overlap(marker, box) ? marker.worth : 0), 0) ** 0.7;
  return boxes
    .filter((box) => isInView(box, view) && !taken.some((other) => overlap(box, other)))
    .map((box) => ({ ...box, cost: cost(box) }))
    .sort((a, b) => a.cost - b.cost)[0];
}

// Returns Plotly's annotations. No name covers another, or a story that the reader has labelled.
export function regionLabels(rows, { stories, topics, details }, view, theme) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  ruler.font = `${LABEL.weight} ${LABEL.size}px ${theme.font}`;
  const boxOf = (row, radius) => ({
    ...inPixels(stories.x[row], stories.y[row], view),
    halfWidth: radius,
    halfHeight: radius,
    worth: stories.picked[row] ? PICK_WORTH : 1,
  });
  const markers = rows.map((row) => boxOf(row, 1));
  const taken = rows.filter((row) => stories.labelled[row]).map((row) => boxOf(row, STAR_RADIUS));
  const shadow = Array(5).fill(`0 0 3px ${theme.background}`).join(", ");
  const font = { size: LABEL.size, weight: LABEL.weight, color: theme.text, family: theme.font, shadow };
  return (view.x[1] - view.x[0] < DETAIL_SPAN ? details : topics).flatMap(({ name, markup, x, y }) => {
    const centre = inPixels(x, y, view);
    const halfWidth = ruler.measureText(name).width / 2 + LABEL.padding;
    const box = name && isInView(centre, view) && bestPlace(centre, halfWidth, markers, taken, view);
    if (!box) return [];
    taken.push(box);
    const [xshift, yshift] = [box.across - centre.across, centre.down - box.down];
    return { text: markup, x, y, xshift, yshift, showarrow: false, font };
  });
}
