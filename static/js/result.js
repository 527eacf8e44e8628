// Shows what an action came to: a roll or a refusal by the finger, anything else out of the way.
import { on } from "./dom.js";

const GAP = 8;
const DOCK = 60;
const result = document.getElementById("result");
const dialog = document.getElementById("dialog");
export const words = result.dataset;

let touched;
let timer;

// The control may be gone by the time of the answer, so its place is noted now.
document.addEventListener("htmx:beforeRequest", ({ detail: { elt, requestConfig } }) => {
  if (elt.id === "action-preview" || result.contains(elt)) return;
  touched = (requestConfig.triggeringEvent?.submitter ?? elt).getBoundingClientRect();
});

document.addEventListener("htmx:afterSwap", ({ detail: { target, requestConfig } }) => {
  if (target === dialog && requestConfig.verb === "get") hide();
  if (target !== result) return;
  const refusal = result.querySelector(".refusal");
  if (refusal) show(touched, 0);
  else if (result.querySelector("[data-dice]")) show(touched, 8000);
  else if (requestConfig.elt.closest("[data-edit], [data-quiet], [data-insist]")) hide();
  else show(null, 4000);
});

/** A sentence of the page's own, such as "Copied". */
export function say(sentence, control, duration = 0) {
  const line = Object.assign(document.createElement("p"), { textContent: sentence, role: "alert" });
  showNear(line, control.getBoundingClientRect(), duration);
}

export function showNear(content, place, duration) {
  result.replaceChildren(content);
  htmx.process(result);
  show(place, duration);
}

function show(near, duration) {
  hide();
  // Outside a modal dialog everything is inert.
  (dialog.open ? dialog : document.body).append(result);
  result.hidden = false;
  // Safari cuts off whatever sticks out of a dialog.
  const room = dialog.open ? dialog.getBoundingClientRect() : new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  const { width, height } = result.getBoundingClientRect();
  let [left, top] = [GAP, innerHeight - DOCK - height];
  if (near?.width) {
    left = near.left + near.width / 2 - width / 2;
    // Above if it fits, where the hand does not cover it.
    top = near.top - height >= 2 * GAP ? near.top - GAP - height : near.bottom + GAP;
  }
  result.style.left = `${clamp(left, room.left + GAP, room.right - width - GAP)}px`;
  result.style.top = `${clamp(top, room.top + GAP, room.bottom - height - GAP)}px`;
  if (duration) timer = setTimeout(() => result.matches(":hover, :focus-within") || hide(), duration);
}

const clamp = (value, low, high) => Math.max(GAP, Math.min(Math.max(value, low), high));

export function hide() {
  clearTimeout(timer);
  result.hidden = true;
  if (result.parentNode !== document.body) document.body.append(result);
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (dialog.contains(result) && detail.xhr.getResponseHeader("HX-Retarget") !== "#result") hide();
});
on("click", "[data-dismiss]", hide);
on("click", "#result", (_, { target }) => target.closest("button, a, summary, .refusal") || hide());
document.addEventListener("pointerdown", ({ target }) => result.contains(target) || hide());
document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
