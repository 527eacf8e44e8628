// Controls marked `data-counter`, on which every tap counts. Taps are sent one by one, each with a key of its own.
// `data-counter="-1" data-counts="id"` also moves that element's number at once, though not above `data-most`.
import { isAction, newKey } from "./actions.js";
import { on, watchVersions } from "./dom.js";
import { hold, release } from "./morph.js";

const taps = [];
const unanswered = new Map();
// Each number that is ahead of the server, with the version that will have caught up with it.
const ahead = new Map();
let allSent = Promise.resolve();

on("htmx:confirm", "[hx-post]", (control, event) => {
  if (!("counter" in control.dataset)) {
    if (!taps.length || !isAction(event.detail) || "standIn" in control.dataset) return;
    event.preventDefault();
    allSent.then(() => event.detail.issueRequest(true));
    return;
  }
  event.preventDefault();
  const tap = read(control);
  taps.push(tap);
  allSent = allSent.then(() => send(tap));
});

/** All that a tap means is noted now: by its turn, a redraw may have changed the control or removed it. */
function read(control) {
  const values = { ...(control.form && Object.fromEntries(new FormData(control.form))), ...JSON.parse(control.getAttribute("hx-vals")) };
  const times = control.form?.elements[control.dataset.times];
  const number = document.getElementById(control.dataset.counts);
  const wanted = Number(control.dataset.counter) * (times ? Number(times.value) : 1) || 0;
  const step = number ? Math.min(wanted, Math.max(0, (control.dataset.most ?? Infinity) - shown(number))) : 0;
  if (number) move(number, step);
  if (times) times.value = times.defaultValue;
  return { path: control.getAttribute("hx-post"), values, times, number, step, standIn: standInFor(control) };
}

/** htmx sends only from an element on the page, and a refusal is shown beside that element. */
function standInFor(control) {
  const standIn = document.createElement("span");
  const { left, top, width, height } = control.getBoundingClientRect();
  standIn.style.cssText = `position: fixed; visibility: hidden; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  standIn.toggleAttribute("data-stand-in");
  standIn.toggleAttribute("data-quiet", "quiet" in control.dataset);
  return document.body.appendChild(standIn);
}

async function send(tap) {
  if (!taps.includes(tap)) return;
  const { path, values, standIn } = tap;
  const request = JSON.stringify([path, values]);
  const key = unanswered.get(request) ?? newKey();
  let [status, version] = [0, 0];
  standIn.addEventListener("played", ({ detail }) => (version = detail.version));
  standIn.addEventListener("htmx:afterRequest", ({ detail }) => (status = detail.xhr.status));
  // A failure is told by actions.js.
  await htmx.ajax("post", path, { source: standIn, target: "#result", values: { ...values, key } }).catch(() => {});
  unanswered.delete(request);
  finish(tap, version);
  if (status && status < 500) return;
  // It may have counted, so the next such tap repeats its key. Those behind it are taken back with it.
  unanswered.set(request, key);
  for (const behind of [...taps]) finish(behind, 0);
}

function finish(tap, version) {
  const { number, step, times, values, standIn } = tap;
  taps.splice(taps.indexOf(tap), 1);
  standIn.remove();
  if (number && version) ahead.set(number, version);
  else if (number) move(number, -step);
  if (!version && times && times.value === times.defaultValue) times.value = values[times.name];
  settle();
}

const shown = (number) => Number(number.defaultValue ?? number.textContent);

function move(number, step) {
  if (!ahead.has(number)) {
    ahead.set(number, 0);
    hold(number);
  }
  if (number.matches("input")) number.value = number.defaultValue = shown(number) + step;
  else number.textContent = shown(number) + step;
}

function settle() {
  for (const [number, version] of ahead) {
    const drawn = number.closest("#action-form, [data-campaign]")?.dataset.version ?? Infinity;
    if (Number(drawn) < version || taps.some((tap) => tap.number === number)) continue;
    ahead.delete(number);
    release(number);
  }
}

watchVersions(settle);

// Leaving the page would drop the taps that wait.
on("click", "a[href]", (link, event) => {
  if (!taps.length || event.defaultPrevented) return;
  event.preventDefault();
  allSent.then(() => link.click());
});
addEventListener("beforeunload", (event) => taps.length > 1 && event.preventDefault());
