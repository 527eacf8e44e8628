// On a phone a page of play shows one part at a time, and the address names it. A wide screen shows them all.
import { announce, on } from "./dom.js";

const table = document.querySelector("[data-campaign]");
const wide = matchMedia("(min-width: 1000px)");
let opening = table?.dataset.view;
// A control with `data-then="id"` leads to that element, once the page has caught up with its action.
// A dialog's `data-shows="id"` does so once the dialog has closed.
let leadsTo;
let due;

const named = (hash) => document.getElementById(hash.slice(1));
const viewsOf = (element) => element.closest("[data-part]")?.dataset.part.split(" ") ?? [];

function show(view) {
  table.dataset.view = view;
  markTab();
  announce("viewed");
}

function markTab() {
  const view = wide.matches ? "front" : table.dataset.view;
  const tabs = [...table.querySelectorAll(".dock a")];
  const here = tabs.filter((tab) => tab.pathname === location.pathname && named(tab.hash));
  const current = here.find((tab) => viewsOf(named(tab.hash)).includes(view));
  for (const tab of tabs) {
    if (tab === current) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
}

function followAddress() {
  const views = named(location.hash) ? viewsOf(named(location.hash)) : [];
  if (views.includes(table.dataset.view)) markTab();
  else show(views[0] ?? opening);
}

/** Go to the part that holds an element. Like a tab, that is a step in the browser's history. */
export function reveal(element) {
  if (element.offsetParent) return;
  const part = element.closest("[data-part]");
  history.pushState(null, "", `#${part.id}`);
  show(viewsOf(part)[0]);
  scrollTo(0, 0);
}

function lead() {
  // A dialog that has just closed is still taking its own step out of the history.
  if (!due || Number(table.dataset.version) < due.version || history.state?.dialog) return;
  const element = document.getElementById(due.id);
  due = undefined;
  if (!element) return;
  reveal(element);
  if (wide.matches) element.scrollIntoView({ block: "nearest" });
}

function keepUp() {
  // The part that was shown may be gone, as a map that was put away is.
  const { view } = table.dataset;
  if (view !== "front" && !table.querySelector(`[data-part~=${view}]`)) {
    opening = "front";
    show(opening);
  }
  markTab();
  lead();
}

if (table) {
  followAddress();
  addEventListener("popstate", () => {
    followAddress();
    lead();
  });
  wide.addEventListener("change", markTab);
  document.addEventListener("redrawn", keepUp);
  on("click", ".dock a", (tab) => tab.pathname === location.pathname && !wide.matches && scrollTo(0, 0));
  on("click", "#panel button", (control) => (leadsTo = control.dataset.then));
  on("click", "#dialog [data-shows]", ({ dataset }) => (due = { id: dataset.shows, version: 0 }));
  document.getElementById("dialog").addEventListener("close", () => (leadsTo = undefined));
  document.addEventListener("played", ({ detail }) => {
    if (leadsTo) due = { id: leadsTo, version: detail.version };
    leadsTo = undefined;
    lead();
  });
}
