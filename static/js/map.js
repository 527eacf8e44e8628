// Choosing a token and a square. What that would come to is asked of the server, which draws it and words it.
import { on, parse } from "./dom.js";
import { bringIntoView, fit, frame, nameOf, nearestSquare, pointAt, wasDragged, watchFrame, zoomBy } from "./map-frame.js";
import { brush, paint } from "./map-walls.js";
import { hold, morphChildren } from "./morph.js";
import { say, words } from "./result.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1, "=": 1, "-": -1 };
const TYPING_PAUSE = 250;
const byId = (id) => document.getElementById(id);

let shown;
let squares;
let screenWidth;
let actor = "";
let cursor;
let asking;
let typing;

/** With `tap`, a token on the square is picked or aimed at, and not merely named. Asking `again` leaves the buttons usable. */
async function ask({ tap = false, follow = false, again = false } = {}) {
  clearTimeout(typing);
  asking?.abort();
  const request = (asking = Object.assign(new AbortController(), { options: { tap, follow } }));
  const address = new URL(byId("map-form").action);
  address.searchParams.set("actor", actor);
  address.searchParams.set("square", byId("map-square").value);
  if (tap) address.searchParams.set("tap", "1");
  if (!again) byId("map-plan").setAttribute("aria-busy", true);
  try {
    const answer = await fetch(address, { signal: request.signal });
    if (!answer.ok || answer.redirected) throw new Error(answer.statusText);
    show(parse(await answer.text()), { tap, follow });
  } catch {
    if (request.signal.aborted || !frame()) return;
    byId("map-plan").replaceChildren();
    if (tap) say(words.unsent, frame());
  } finally {
    if (asking === request) asking = null;
  }
}

function show(answer, { tap, follow }) {
  const [plan, fresh] = [byId("map-plan"), answer.getElementById("plan")];
  const hadFocus = plan.contains(document.activeElement);
  byId("map-shading").replaceChildren(...answer.getElementById("shading").children);
  byId("map-marks").replaceChildren(...answer.getElementById("marks").children);
  morphChildren(plan, fresh);
  plan.removeAttribute("aria-busy");
  htmx.process(plan);
  if (hadFocus && !plan.contains(document.activeElement)) frame().focus({ preventScroll: true });
  actor = fresh.dataset.actor;
  if (byId("map-actor")) byId("map-actor").value = actor;
  if ("picked" in fresh.dataset) byId("map-square").value = "";
  if (fresh.dataset.x) cursor = { x: Number(fresh.dataset.x), y: Number(fresh.dataset.y) };
  if (follow && cursor) bringIntoView(cursor);
  if (!tap) return;
  // The buttons float over a map that runs off the screen, and must not cover the very square.
  const covered = byId("map-marks").querySelector(".map-cursor")?.getBoundingClientRect().bottom - plan.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, covered);
  plan.querySelector("[data-at-once]")?.click();
}

function point(square) {
  cursor = square;
  byId("map-square").value = nameOf(square);
}

/** Enter, on the map or in the field: the next one confirms. */
async function enter() {
  if (brush()) return paint(byId("map-square").value);
  await ask({ tap: true, follow: true });
  if (!byId("dialog").open) byId("map-plan").querySelector(".primary")?.focus();
}

function forget(options) {
  byId("map-square").value = "";
  ask(options);
}

on("click", "#map-drawing", (_, event) => {
  if (brush() || wasDragged()) return;
  point(nearestSquare(pointAt(event)));
  ask({ tap: true });
});

on("keydown", "#map-frame", (_, event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [across, down] = ARROWS[event.key];
    point(nearestSquare(cursor ? { x: cursor.x + across, y: cursor.y + down } : { x: 0, y: 0 }));
    bringIntoView(cursor);
    ask();
  } else if (event.key in ZOOMS) zoomBy(ZOOMS[event.key]);
  else if (event.key === "Enter" || event.key === " ") enter();
  else return;
  event.preventDefault();
});

/** Let go of the square, or if there is none, of the token. */
function cancel() {
  if (!byId("map-square").value) actor = byId("map-form").dataset.actor;
  forget();
}

on("keydown", "#map", (_, { key }) => key === "Escape" && cancel());
on("click", "#map-cancel", cancel);
on("change", "#map-tools", () => forget());

on("input", "#map-square", () => {
  // What was planned for the former square must not be confirmed meanwhile.
  byId("map-plan").setAttribute("aria-busy", true);
  clearTimeout(typing);
  typing = setTimeout(ask, TYPING_PAUSE, { follow: true });
});

on("submit", "#map-form", (_, event) => {
  event.preventDefault();
  enter();
});

on("change", "#map-actor", (select) => {
  actor = select.value;
  forget({ follow: true });
});

// The former height would crop a new picture, or leave bare rows under it.
on("change", "#dialog [type=file]", ({ form }) => {
  if (form.elements.height) form.elements.height.value = "";
});

// Before the answer comes, a live update may take the button out of the plan, and another square may be chosen.
on("htmx:beforeSend", "#map-plan", (_, { target }) => {
  const square = byId("map-square").value;
  target.addEventListener("played", () => byId("map-square")?.value === square && forget({ follow: true }), { once: true });
});
// An attack is played in the dialog, and its target's square is no place to go.
on("played", "#dialog", () => byId("map-aim") && forget());

/** After each redraw of the page: the map may be new, of another size, or have its tokens elsewhere. */
function follow() {
  // Out of sight it has no size to measure.
  if (!frame()?.offsetParent) return;
  const isNew = shown !== frame();
  if (isNew) {
    shown = frame();
    actor = byId("map-form").dataset.actor;
    for (const id of ["map-shading", "map-marks", "map-strokes", "map-plan"]) hold(byId(id));
    watchFrame();
  }
  measure(isNew);
  ask({ follow: isNew, again: true, ...asking?.options });
}

function measure(isNew) {
  const now = byId("map-drawing").getAttribute("viewBox");
  if (isNew || now !== squares || innerWidth !== screenWidth) fit();
  [squares, screenWidth] = [now, innerWidth];
}

follow();
for (const type of ["redrawn", "viewed"]) document.addEventListener(type, follow);
addEventListener("resize", () => (shown === frame() && shown.offsetParent ? measure(false) : follow()));
