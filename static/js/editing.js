// Fields that are edited in place. Each says what it showed before, so that nobody's change is overwritten unseen.
import { announce, on, parse } from "./dom.js";
import { forget, keep, recall } from "./drafts.js";
import { isDirty } from "./morph.js";
import { hide, say, showNear } from "./result.js";

const saving = new Map();
const reckoned = new WeakMap();
// Each number that the server has read and turned down, with its message.
const overruled = new Map();
let refused;

/** What a number with a sign comes to, or one after "=", which is set as it stands. The server has the last word. */
function outcome(field, typed) {
  const [, exactly, sign, digits] = typed.replace(/\s/g, "").match(/^(=?)([-+−–—]?)(\d+)$/) ?? [];
  if (!("stored" in field.dataset) || !(exactly || sign)) return null;
  const before = Number("held" in field.dataset ? field.defaultValue : field.dataset.stored);
  const isLoss = sign && sign !== "+";
  const after = (exactly ? 0 : before) + (isLoss ? -digits : Number(digits));
  const sum = exactly ? `${before} → ${after}` : `${before} ${isLoss ? "−" : "+"} ${digits} = ${after}`;
  return { after, text: isLoss && !exactly && after < 0 ? `${sum}. ${field.title}` : sum };
}

on("input", "[data-stored]", (field) => {
  const coming = isDirty(field) && outcome(field, field.value);
  if (coming) say(coming.text, field);
  else hide();
});

// So that what is typed replaces the number, and is not added to its digits.
on("focusin", "[data-stored]", (field) => field.select());

const draftOf = (field) => `${field.getAttribute("hx-post")} ${field.id}`;
// What a field has sent since it last knew itself saved. An answer may have been lost, as when Safari leaves a page.
const sentBy = (field) => `${draftOf(field)} sent`;
const unconfirmed = (field) => recall(sentBy(field)) ?? [];

on("input", "textarea[data-edit]", (field) => keep(draftOf(field), { typed: field.value, was: field.defaultValue }));

// Notes that a reload or an ended sign-in cut short are put back, and saved.
document.addEventListener("htmx:load", ({ target }) => {
  for (const field of target.querySelectorAll("textarea[data-edit]")) {
    const draft = recall(draftOf(field));
    if (!draft || isDirty(field)) continue;
    if (draft.typed.trim() !== field.value.trim()) field.defaultValue = draft.was;
    field.value = draft.typed;
    htmx.trigger(field, "change");
  }
});

document.addEventListener(
  "htmx:configRequest",
  ({ detail: { elt, parameters } }) => {
    if (!("edit" in elt.dataset)) return;
    parameters.was = JSON.stringify({ [elt.name]: elt.defaultValue });
    saving.set(elt, elt.value);
    reckoned.set(elt, String(outcome(elt, elt.value)?.after ?? elt.value));
    keep(sentBy(elt), [...new Set([...unconfirmed(elt), reckoned.get(elt).trim()])]);
  },
  true,
);

// Nothing is sent if only spaces around the text changed, or it was saved already when the tab was left.
on("htmx:confirm", "[data-edit]", (field, event) => {
  if (field.value.trim() !== field.defaultValue.trim()) return;
  event.preventDefault();
  if (unconfirmed(field).length) announce("stale");
  settle(field, field.value);
});

document.addEventListener("played", ({ target }) => {
  if (saving.has(target)) {
    const sent = saving.get(target);
    const value = reckoned.get(target);
    if (target.value === sent && value !== sent) target.value = value;
    settle(target, value);
    // The redraw may have come already, and passed over the field as unsaved.
    if (value !== sent) announce("stale");
    target.classList.add("saved");
  } else if ("insist" in target.dataset && refused) {
    if ("stored" in refused.dataset) refused.value = reckoned.get(refused);
    settle(refused, refused.value);
  }
});

on("htmx:afterRequest", "[data-edit]", (field, { detail: { xhr } }) => {
  const isAsSent = field.value === saving.get(field);
  saving.delete(field);
  if (xhr.status === 200) return;
  const stored = xhr.status === 409 ? conflicting(field, xhr) : undefined;
  if (unconfirmed(field).includes(stored)) {
    hide();
    settle(field, stored);
    htmx.trigger(field, "change");
    return;
  }
  refused = field;
  const message = [400, 409].includes(xhr.status) && document.querySelector("#result .refusal");
  if (message && isAsSent && "stored" in field.dataset) overruled.set(field, message);
  field.setAttribute("aria-invalid", "true");
});

/** The value that the server has, if that is why it refused. */
function conflicting(field, xhr) {
  const values = parse(xhr.responseText).querySelector("[data-insist]:has(+ [data-yield])")?.getAttribute("hx-vals");
  return values && String(JSON.parse(JSON.parse(values).was)[field.name]);
}

function settle(field, value) {
  const typed = field.value;
  field.defaultValue = value;
  if (field.value !== typed) field.value = typed;
  if (isDirty(field) && field.matches("textarea")) keep(draftOf(field), { typed, was: value });
  else forget(draftOf(field));
  forget(sentBy(field));
  field.removeAttribute("aria-invalid");
  overruled.delete(field);
  if (refused === field) refused = undefined;
}

function giveUp(field) {
  field.value = field.defaultValue;
  settle(field, field.value);
  hide();
  announce("stale");
}

// A refused number would pass for the real one and hide every change to it, so it goes when its message is put away.
function putAway({ target }) {
  for (const [field, message] of overruled) if (message.offsetParent && target !== field) giveUp(field);
}

// Before result.js hides the message.
document.addEventListener("pointerdown", (event) => event.target.closest("#result") || putAway(event), true);
document.addEventListener("click", (event) => event.target.closest("[data-dismiss]") && putAway(event), true);
on("input", "[data-stored]", (field) => overruled.delete(field));

// A message that something else has pushed aside may not have been read.
document.addEventListener("click", ({ target }) => {
  const [[field, message] = []] = overruled;
  if (!field?.offsetParent || target === field || document.querySelector("dialog[open], #result:not([hidden])")) return;
  refused = field;
  showNear(message, field.getBoundingClientRect(), 0);
});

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

function warn(event) {
  if (unsaved().some((field) => field.matches("textarea"))) event.preventDefault();
}

addEventListener("beforeunload", warn);
document.addEventListener("signed-out", () => removeEventListener("beforeunload", warn));
