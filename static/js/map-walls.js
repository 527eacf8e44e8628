// Painting and erasing walls. A stroke is one action, so one undo takes it back.
import { on } from "./dom.js";
import { nameOf, nearestSquare, pointAt } from "./map-frame.js";

// Time for the live update to bring the wall itself.
const LINGER = 700;
let stroke;

export const brush = () => document.querySelector("#map-tools [data-brush]:checked");

export function paint(squares) {
  const source = document.getElementById("map-painter");
  return htmx.ajax("POST", source.dataset.url, { source, values: { squares, erase: brush().value === "erase" } });
}

function extend(to) {
  const from = stroke.last;
  const steps = Math.max(Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y)), 1);
  for (let step = 0; step <= steps; step++) {
    const square = nearestSquare({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
    stroke.squares.set(nameOf(square), `M${square.x} ${square.y}h1v1h-1z`);
  }
  stroke.last = to;
  stroke.path.setAttribute("d", [...stroke.squares.values()].join(""));
}

function abandon() {
  stroke?.path.remove();
  stroke = null;
}

on("pointerdown", "#map-drawing", (drawing, event) => {
  // A second finger means a pinch.
  abandon();
  if (!brush() || !event.isPrimary || event.button) return;
  drawing.setPointerCapture(event.pointerId);
  stroke = { squares: new Map(), last: pointAt(event), path: document.createElementNS(drawing.namespaceURI, "path") };
  stroke.path.setAttribute("class", `stroke-${brush().value}`);
  document.getElementById("map-strokes").append(stroke.path);
  extend(stroke.last);
});

on("pointermove", "#map-drawing", (_, event) => stroke && extend(pointAt(event)));
on("pointercancel", "#map-drawing", abandon);

on("pointerup", "#map-drawing", () => {
  if (!stroke) return;
  const { squares, path } = stroke;
  stroke = null;
  paint([...squares.keys()].join(" ")).then(
    () => setTimeout(() => path.remove(), LINGER),
    () => path.remove(),
  );
});
