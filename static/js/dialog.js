// The page's one dialog: it opens when something is swapped into it, and closes when its action is played.
import { matchHistory } from "./back.js";
import { on, parse, watchVersions } from "./dom.js";

const dialog = document.getElementById("dialog");
let opener;

document.addEventListener("htmx:afterSwap", ({ detail: { target, requestConfig } }) => {
  if (target !== dialog) return;
  // A text too long for an address is posted, by a form that says that it opens the dialog.
  if (requestConfig.verb === "get" || requestConfig.elt.matches("[data-opens]")) open(requestConfig.elt);
  else if (requestConfig.elt.id !== "action-preview") showProblem();
});

function open(control) {
  opener = control;
  isSent = false;
  if (!dialog.open) dialog.showModal();
  matchHistory();
  // On a phone a focused field would raise the keyboard over the buttons, so only an empty required one gets it.
  const wanting = [...dialog.querySelectorAll(":is(input, textarea):required")].find((field) => !field.value);
  const hasShortcuts = dialog.querySelector("#action-buttons [name]");
  ((!hasShortcuts && wanting) || dialog.querySelector("h2")).focus();
  dialog.scrollTop = 0;
}

function showProblem() {
  dialog.querySelector("[aria-invalid]")?.focus();
  dialog.querySelector(".error")?.scrollIntoView({ block: "center" });
}

document.addEventListener("played", ({ target }) => {
  if (!dialog.contains(target)) return;
  dialog.close();
  // Ticks left behind would narrow the next award, meant for the whole party, to the same few.
  if (opener.closest("[data-for-picked]")) document.querySelectorAll(".pick input").forEach((tick) => (tick.checked = false));
});

// A late preview must not redraw a dialog that was sent since, or the one that was opened next.
let isSent = false;
const isLate = (element) => element.id === "action-preview" && (isSent || !dialog.open || !dialog.contains(element));

dialog.addEventListener("submit", () => (isSent = true), true);
dialog.addEventListener("input", () => (isSent = false), true);
document.addEventListener("htmx:confirm", (event) => isLate(event.detail.elt) && event.preventDefault());
document.addEventListener("htmx:beforeSwap", (event) => isLate(event.detail.requestConfig.elt) && event.preventDefault());

// A dialog is played once, whichever of its buttons is pressed while the answer is on its way.
on("htmx:confirm", "#action-form", (form, event) => {
  if (event.target === form && (!dialog.open || form.matches(".htmx-request"))) event.preventDefault();
});

// An open dialog follows the game, so that its prices and targets are those of now.
let followed;
watchVersions(() => {
  const version = document.querySelector("[data-campaign]")?.dataset.version;
  const preview = dialog.querySelector("#action-preview");
  if (version !== followed && preview && Number(version) > Number(preview.parentNode.dataset.version)) htmx.trigger(preview, "moved");
  followed = version;
});

// If what the dialog is about has gone, its forecast says so: a pop-up that nobody asked for would cover the buttons.
document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr, requestConfig } = event.detail;
  const forecast = dialog.querySelector(".forecast#action-forecast");
  if (event.defaultPrevented || !forecast || requestConfig.elt.id !== "action-preview") return;
  if (xhr.getResponseHeader("HX-Retarget") !== "#result") return;
  event.preventDefault();
  forecast.textContent = parse(xhr.responseText).querySelector("p").textContent;
  forecast.classList.add("refused");
});

on("click", "[data-close]", () => dialog.close());

dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  const box = dialog.getBoundingClientRect();
  const isOutside = clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
  const holdsTyping = [...dialog.querySelectorAll("input, textarea")].some((field) => field.value !== field.defaultValue);
  if (target === dialog && isOutside && !holdsTyping) dialog.close();
});
