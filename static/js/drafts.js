// What was typed and not played yet, and the view of a map. The tab keeps them, under the user's id, until sign-out.
import { on } from "./dom.js";

const named = (key) => `draft ${document.body.dataset.user} ${key}`;

export const recall = (key) => JSON.parse(sessionStorage.getItem(named(key)));
export const keep = (key, draft) => sessionStorage.setItem(named(key), JSON.stringify(draft));
export const forget = (key) => sessionStorage.removeItem(named(key));

on("submit", "#sign-out-form", () => sessionStorage.clear());

// A dialog's draft goes by the address that opened it, and holds each changed field with what it showed before.
const dialog = document.getElementById("dialog");
let address;
let unplaced = {};

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const fields = () => [...dialog.querySelectorAll("#action-form[hx-post] :is(input, textarea, select)[name]:not([type=hidden], [type=file])")];
const touched = new WeakSet();

dialog.addEventListener("input", ({ target }) => {
  if (target.id === "action-form") return;
  touched.add(target);
  const draft = { ...unplaced };
  for (const field of fields()) {
    if (isTick(field)) {
      if (field.checked !== field.defaultChecked) draft[nameOf(field)] = { typed: field.checked };
    } else if (touched.has(field) && field.value !== field.defaultValue) {
      draft[field.name] = { typed: field.value, was: field.defaultValue };
    }
  }
  // Ticks and choices alone are quickly made again, and would be a surprise later.
  if (Object.values(draft).some((each) => each.was !== undefined)) keep(address, draft);
  else forget(address);
});

document.addEventListener("htmx:afterSettle", ({ detail: { target, requestConfig, pathInfo } }) => {
  if (target !== dialog) return;
  if (requestConfig.verb === "get") {
    address = pathInfo.finalRequestPath;
    unplaced = recall(address) ?? {};
  } else if (requestConfig.elt.matches("[data-opens]")) {
    // Its fields come from what was posted, so no earlier draft fits them.
    address = pathInfo.finalRequestPath;
    unplaced = {};
  }
  // Some fields appear only in the redraw that another one brings about.
  const found = fields().filter((field) => nameOf(field) in unplaced);
  found.forEach(place);
  found[0]?.form.dispatchEvent(new Event("input", { bubbles: true }));
});

function place(field) {
  const { typed, was } = unplaced[nameOf(field)];
  delete unplaced[nameOf(field)];
  field[isTick(field) ? "checked" : "value"] = typed;
  touched.add(field);
  field.closest("details")?.setAttribute("open", "");
  // A change that somebody made since must still be noticed.
  const earlier = field.form.elements.was;
  if (earlier && was !== undefined) earlier.value = JSON.stringify({ ...JSON.parse(earlier.value), [field.name]: was });
}

dialog.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  const sent = address;
  xhr.addEventListener("load", () => ["HX-Trigger", "HX-Redirect"].some((name) => xhr.getResponseHeader(name)) && forget(sent));
});
