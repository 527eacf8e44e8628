// The dice box says how it reads what is typed, and forgets it once it is rolled.
import { csrfHeader } from "./dom.js";

const PAUSE = 350;
const DOUBLE_TAP = 600;
const box = document.getElementById("dice-box");
const field = box.elements.formula;
const reading = document.getElementById("dice-reading");
let timer;
let typedAtRoll;
let clearedAt = -Infinity;

field.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(read, PAUSE);
});

async function read() {
  const formula = field.value;
  const request = { method: "POST", headers: csrfHeader, body: new URLSearchParams({ formula }), redirect: "manual" };
  const sentence = await fetch(reading.dataset.url, request)
    .then((answer) => (answer.ok ? answer.text() : ""))
    .catch(() => "");
  if (field.value !== formula || reading.textContent === sentence) return;
  reading.textContent = sentence;
  // On a phone the box may stand at the very edge of the dock.
  if (document.activeElement === field) reading.scrollIntoView({ block: "nearest" });
}

function clear() {
  clearTimeout(timer);
  field.value = reading.textContent = "";
  clearedAt = performance.now();
}

// The box itself, or the dialog that it opens.
const rolls = (form) => form.getAttribute?.("hx-post") === box.getAttribute("hx-post");

document.addEventListener("htmx:beforeRequest", ({ detail: { elt } }) => {
  if (!rolls(elt)) return;
  typedAtRoll = field.value;
  // At once, since the answer may never come, and the box's own button would publish the words.
  if (elt.querySelector("[name=secret]:checked")) clear();
});

document.addEventListener("played", ({ target }) => rolls(target) && field.value === typedAtRoll && clear());

// The second half of a double tap finds the box empty, and its refusal would cover the result.
box.addEventListener("htmx:confirm", (event) => {
  if (event.target === box && !field.value && performance.now() - clearedAt < DOUBLE_TAP) event.preventDefault();
});
