// Fields that are edited in place. Each says what it showed before, so that nobody's change is overwritten unseen.
import { announce, on } from "./dom.js";
import { isDirty } from "./morph.js";
import { hide } from "./result.js";

const saving = new Map();
let refused;

document.addEventListener(
  "htmx:configRequest",
  ({ detail: { elt, parameters } }) => {
    if (!("edit" in elt.dataset)) return;
    parameters.was = JSON.stringify({ [elt.name]: elt.defaultValue });
    saving.set(elt, elt.value);
  },
  true,
);

// Nothing is sent if only spaces around the text changed, or it was saved already when the tab was left.
on("htmx:confirm", "[data-edit]", (field, event) => {
  if (field.value.trim() !== field.defaultValue.trim()) return;
  event.preventDefault();
  settle(field, field.value);
});

document.addEventListener("played", ({ target }) => {
  if (saving.has(target)) {
    settle(target, saving.get(target));
    target.classList.add("saved");
  } else if ("insist" in target.dataset && refused) settle(refused, refused.value);
});

on("htmx:afterRequest", "[data-edit]", (field, { detail: { xhr } }) => {
  saving.delete(field);
  if (xhr.status === 200) return;
  refused = field;
  field.setAttribute("aria-invalid", "true");
});

function settle(field, value) {
  const typed = field.value;
  field.defaultValue = value;
  if (field.value !== typed) field.value = typed;
  field.removeAttribute("aria-invalid");
  if (refused === field) refused = undefined;
}

function giveUp(field) {
  field.value = field.defaultValue;
  settle(field, field.value);
  hide();
  announce("stale");
}

on("click", "[data-yield]", () => refused && giveUp(refused));
on("keydown", "input[data-edit]", (field, { key }) => key === "Escape" && giveUp(field));
on("animationend", ".saved", (field) => field.classList.remove("saved"));

// A field whose save failed tries again when it is left, though nothing more was typed.
on("focusout", "[data-edit][aria-invalid]", (field, { relatedTarget }) => {
  if (!saving.has(field) && !relatedTarget?.closest("#result") && field.matches("textarea")) htmx.trigger(field, "change");
});

const unsaved = () => [...document.querySelectorAll("[data-edit]")].filter((field) => isDirty(field) && !saving.has(field));

// A phone's browser may never come back to a tab that is put away.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) unsaved().forEach((field) => htmx.trigger(field, "change"));
});

addEventListener("beforeunload", (event) => {
  if (unsaved().some((field) => field.matches("textarea"))) event.preventDefault();
});
