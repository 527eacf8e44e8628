// The page's one dialog: it opens when something is swapped into it, and closes when its action is played.
import { on } from "./dom.js";

const dialog = document.getElementById("dialog");

document.addEventListener("htmx:afterSwap", ({ detail: { target, requestConfig } }) => {
  if (target !== dialog) return;
  if (requestConfig.verb === "get") open();
  else if (requestConfig.elt.id !== "action-preview") showProblem();
});

function open() {
  if (!dialog.open) dialog.showModal();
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
  if (dialog.contains(target) && !target.closest("[data-stay]")) dialog.close();
});

// A preview that is still on its way must not redraw the dialog that was opened next.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt.id === "action-preview" && !(dialog.open && detail.requestConfig.elt.isConnected)) {
    detail.shouldSwap = false;
  }
});

on("click", "[data-close]", () => dialog.close());

dialog.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  const box = dialog.getBoundingClientRect();
  const isOutside = clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
  const holdsTyping = [...dialog.querySelectorAll("input, textarea")].some((field) => field.value !== field.defaultValue);
  if (target === dialog && isOutside && !holdsTyping) dialog.close();
});
