// The map's frame. It pans by scrolling, which the browser does for a finger; here are zoom, pinch and the mouse.
import { on } from "./dom.js";
import { keep, recall } from "./drafts.js";

const LARGEST = 88;
const COMFORTABLE = 36;
// A column's letters need this many pixels, or only every fifth is shown.
const LEGIBLE = 19;
const STEP = 1.4;
const SLOP = 6;
// The zoom is kept outside the panel, where no redraw reaches it.
const table = document.querySelector("[data-campaign]");

export const frame = () => document.getElementById("map-frame");
const drawing = () => document.getElementById("map-drawing");
const size = () => drawing().viewBox.baseVal;
const cell = () => drawing().getBoundingClientRect().width / size().width;

// The tab keeps, for each map, the size of a square that the user has `chosen`, if any, and the `centre` of their view.
const viewKey = () => `${document.getElementById("map-form").action} ${drawing().getAttribute("viewBox")}`;
const view = () => recall(viewKey()) ?? {};
const remember = (change) => keep(viewKey(), { ...view(), ...change });

/** The point of the map under a pointer, in squares. */
export function pointAt({ clientX, clientY }) {
  const { left, top } = drawing().getBoundingClientRect();
  return { x: (clientX - left) / cell(), y: (clientY - top) / cell() };
}

export function nearestSquare({ x, y }) {
  const within = (value, count) => Math.min(Math.max(Math.floor(value), 0), count - 1);
  return { x: within(x, size().width), y: within(y, size().height) };
}

export const nameOf = ({ x, y }) => document.getElementById("map-columns").children[x].textContent + (y + 1);

/** The part of the frame that its rulers leave. */
function opening() {
  const { left, top } = frame().getBoundingClientRect();
  const ruler = document.getElementById("map-rows").offsetWidth;
  return new DOMRect(left + ruler, top + ruler, frame().clientWidth - ruler, frame().clientHeight - ruler);
}

function middle() {
  const { x, y, width, height } = opening();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** The size of a square at which the whole map shows. */
function fitting() {
  const tallest = parseFloat(getComputedStyle(frame()).maxHeight) - document.getElementById("map-columns").offsetHeight - 2;
  return Math.min((opening().width - 1) / size().width, tallest / size().height, LARGEST / STEP);
}

/** Scroll a point of the map to a place on the screen. */
function put(point, place) {
  const now = pointAt(place);
  frame().scrollBy((point.x - now.x) * cell(), (point.y - now.y) * cell());
}

/** With no size wanted, a small map shows whole, and a large one at a size that a finger can hit. */
function zoom(wanted, place = middle(), point = pointAt(place)) {
  remember({ chosen: wanted });
  const side = Math.min(Math.max(wanted ?? (fitting() < 24 ? COMFORTABLE : 0), fitting()), LARGEST);
  table.style.setProperty("--map-width", `${side * size().width}px`);
  table.classList.toggle("map-from-afar", side < LEGIBLE);
  put(point, place);
}

/** The same view in another frame, as on the next page or when a phone is turned. */
export function fit() {
  const { chosen, centre } = view();
  zoom(chosen, middle(), centre);
}

export function bringIntoView({ x, y }) {
  const { left, top, right, bottom } = opening();
  const [first, last] = [pointAt({ clientX: left, clientY: top }), pointAt({ clientX: right, clientY: bottom })];
  if (x < first.x - 0.1 || y < first.y - 0.1 || x + 0.9 > last.x || y + 0.9 > last.y) put({ x: x + 0.5, y: y + 0.5 }, middle());
}

export const zoomBy = (steps) => zoom(cell() * STEP ** steps);

on("click", "[data-zoom]", ({ dataset }) => (dataset.zoom === "whole" ? zoom(0) : zoomBy(Number(dataset.zoom))));

function spread([one, other]) {
  const place = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
  return { place, distance: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) };
}

/** Pinching and the wheel are heard on the frame alone, so that the rest of the page never waits for them. */
export function watchFrame() {
  let pinch;
  frame().onscroll = () => frame().offsetParent && remember({ centre: pointAt(middle()) });
  frame().ontouchstart = frame().ontouchend = () => (pinch = null);
  frame().addEventListener(
    "touchmove",
    (event) => {
      if (event.touches.length !== 2 || !event.cancelable) return;
      event.preventDefault();
      const { place, distance } = spread(event.touches);
      pinch ??= { point: pointAt(place), scale: cell() / distance };
      zoom(pinch.scale * distance, place, pinch.point);
    },
    { passive: false },
  );
  frame().addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoom(cell() * STEP ** Math.min(Math.max(-event.deltaY / 30, -1), 1), event);
    },
    { passive: false },
  );
}

let grip;
export const wasDragged = () => grip?.isDragged;

on("pointerdown", "#map-drawing", (_, event) => {
  const isPainting = getComputedStyle(frame()).touchAction === "none";
  grip = event.pointerType === "mouse" && !isPainting ? { point: pointAt(event), x: event.clientX, y: event.clientY } : null;
  if (grip) drawing().setPointerCapture(event.pointerId);
});

on("pointermove", "#map-drawing", (_, event) => {
  if (!grip || !drawing().hasPointerCapture(event.pointerId)) return;
  grip.isDragged ||= Math.hypot(event.clientX - grip.x, event.clientY - grip.y) > SLOP;
  if (grip.isDragged) put(grip.point, event);
});
