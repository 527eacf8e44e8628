// Sending actions: each counts once however often it is sent, and every failure is told.
import { announce, csrfHeader, on } from "./dom.js";
import { say, words } from "./result.js";

const HELD_AFTER_ANSWER = 500;
const keys = new Map();

export const isAction = ({ verb, path }) => verb === "post" && /\/actions\/\w+$/.test(path);

// `crypto.randomUUID` is missing over plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, csrfHeader);
});

// The same request keeps its key until half a second after its answer, and for good if none came.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!isAction(detail) || detail.formData.has("key")) return;
  // htmx forgets which button was pressed if the request had to wait for an earlier one.
  const pressed = detail.triggeringEvent?.submitter;
  if (pressed?.name) detail.parameters[pressed.name] = pressed.value;
  const fields = new URLSearchParams(detail.formData);
  // A dialog's stamp changes with each redraw, though the request is the same.
  fields.delete("stamp");
  const request = `${detail.path}?${fields}`;
  const held = keys.get(request) ?? { key: newKey() };
  clearTimeout(held.timer);
  held.timer = null;
  keys.set(request, held);
  detail.parameters.key = held.key;
  detail.elt.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => release(xhr, request, held), { once: true });
});

function release(xhr, request, held) {
  xhr.addEventListener("load", () => {
    clearTimeout(held.timer);
    if (xhr.status < 500) held.timer = setTimeout(() => keys.delete(request), HELD_AFTER_ANSWER);
  });
}

// What is sent from a dialog that was opened anew is no double click, however soon it comes.
document.addEventListener("htmx:afterSwap", ({ detail: { target, requestConfig } }) => {
  if (target.id !== "dialog" || requestConfig.verb !== "get") return;
  for (const [request, held] of keys) {
    if (!held.timer) continue;
    clearTimeout(held.timer);
    keys.delete(request);
  }
});

// A redraw may remove a control whose answer is on its way, and htmx can deliver nothing from outside the page.
document.addEventListener("htmx:beforeSend", ({ detail: { elt } }) => {
  elt.addEventListener("htmx:beforeOnLoad", readmit);
  for (const type of ["htmx:sendError", "htmx:timeout"]) elt.addEventListener(type, tellUnanswered);
});

function tellUnanswered({ target }) {
  if (target.id !== "action-preview") say(words.unsent, target);
}

function readmit({ currentTarget: control }) {
  if (control.isConnected) return;
  const shelter = Object.assign(document.createElement("div"), { hidden: true });
  document.body.appendChild(shelter).append(control);
  queueMicrotask(() => shelter.remove());
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr, requestConfig } = detail;
  detail.isError = false;
  if (new URL(xhr.responseURL).pathname !== new URL(requestConfig.path, location).pathname) {
    // Sent to sign in: the session has ended.
    detail.shouldSwap = false;
    announce("signed-out");
    location.reload();
  } else if (xhr.status >= 400) {
    detail.shouldSwap = xhr.getResponseHeader("HX-Retarget") !== null;
    const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    if (!detail.shouldSwap) say(isSentence ? xhr.responseText : words.failed, requestConfig.elt);
    announce("stale");
  }
});

// The second half of a double click must not land on whatever the first half opened or uncovered,
// nor on the same button once it does the opposite.
let firstClicked;
let firstValues;
const areCounters = (...controls) => controls.every((control) => control?.matches("[data-counter]"));
document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("button, a, dialog");
    const values = control?.getAttribute("hx-vals");
    if (event.detail < 2) [firstClicked, firstValues] = [control, values];
    else if (control && (control !== firstClicked || values !== firstValues) && !areCounters(control, firstClicked)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

// A plain form, such as a new campaign's, has no key, so it is sent once.
on("submit", "form[data-once]", (form, event) => {
  if (form.dataset.sent) event.preventDefault();
  form.dataset.sent = "yes";
});
addEventListener("pageshow", () => document.querySelectorAll("[data-sent]").forEach((form) => delete form.dataset.sent));
