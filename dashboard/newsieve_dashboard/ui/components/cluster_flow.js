// The flow diagram. RN can be a hundred times the size of LP, so the boxes have one size and a
// band's width goes by the square root of its count. Places are in percent, so it needs no resizing.

import { Component, mount } from "./component.js";
import { make } from "./dom.js";

const BOX_WIDTH = 18;
const WIDEST_BAND = 26;
// How far along its band a count stands. Bands cross in the middle.
const COUNT_AT = 0.35;

function styled(element, style) {
  Object.assign(element.style, style);
  return element;
}

function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const number = (count) => count.toLocaleString("en");

function drawFlow(canvas, { columns, boxes, links }) {
  const rows = Math.max(...boxes.map((box) => box.row)) + 1;
  const left = (box) => (box.column * (100 - BOX_WIDTH)) / (columns.length - 1);
  const middle = (box) => (100 * (box.row + 0.5)) / rows;
  const byStop = new Map(boxes.map((box) => [box.stop, box]));
  const largest = Math.max(...links.map((link) => link.count));
  const bands = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const amounts = links.map((link) => {
    const [from, to] = [byStop.get(link.from), byStop.get(link.to)];
    const [x1, y1, x2, y2] = [left(from) + BOX_WIDTH, middle(from), left(to), middle(to)];
    const bend = (x1 + x2) / 2;
    const title = `${from.name} to ${to.name}: ${number(link.count)}`;
    const band = svg("path", {
      d: `M${x1} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2} ${y2}`,
      stroke: (to.column === columns.length - 1 ? from : to).colour,
      "stroke-width": Math.max(1.5, WIDEST_BAND * Math.sqrt(link.count / largest)),
    });
    bands.appendChild(band).appendChild(svg("title", {})).textContent = title;
    const place = {
      left: `${bezier(x1, bend, bend, x2)}%`,
      top: `${bezier(y1, y1, y2, y2)}%`,
    };
    return styled(make("span", { className: "amount", title }, number(link.count)), place);
  });
  const drawn = boxes.map((box) => {
    const style = { left: `${left(box)}%`, top: `${middle(box)}%`, borderColor: box.colour };
    const element = styled(make("div", { className: "box", title: box.gloss }, ...labels(box)), style);
    element.dataset.stop = box.stop;
    return element;
  });
  canvas.style.setProperty("--rows", rows);
  canvas.replaceChildren(bands, ...amounts, ...drawn);
}

function bezier(a, b, c, d) {
  const [t, s] = [COUNT_AT, 1 - COUNT_AT];
  return s ** 3 * a + 3 * s * t * (s * b + t * c) + t ** 3 * d;
}

function labels({ name, count, gloss }) {
  return [make("b", {}, name), make("span", { className: "count" }, number(count)), make("small", {}, gloss)];
}

class ClusterFlow extends Component {
  receive() {
    const { data } = this;
    this.part("flow").style.setProperty("--box", `${BOX_WIDTH}%`);
    this.part("columns").replaceChildren(...data.columns.map((name) => make("span", {}, name)));
    drawFlow(this.part("canvas"), data);
  }
}

export default mount(ClusterFlow);
