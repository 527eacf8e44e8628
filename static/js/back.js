// An open dialog is one step in the browser's history, so Back closes it. The step goes when the dialog does.
import { on } from "./dom.js";

const dialog = document.getElementById("dialog");
let isStepping = false;
let isLeaving = false;

const hasStep = () => history.state?.dialog === true;

export function matchHistory() {
  if (isStepping || isLeaving || dialog.open === hasStep()) return;
  if (dialog.open) return history.pushState({ dialog: true }, "");
  isStepping = true;
  history.back();
}

addEventListener("popstate", () => {
  if (!isStepping && !hasStep()) dialog.close();
  isStepping = false;
  matchHistory();
});
dialog.addEventListener("close", matchHistory);

// Going back would cancel a load that has begun, such as a reload. The loaded page drops the step instead.
addEventListener("beforeunload", () => (isLeaving = true));
document.addEventListener("played", () => (isLeaving = !document.querySelector("#panel, [data-no-reload]")));
document.addEventListener("pointerdown", () => (isLeaving = false));
addEventListener("pageshow", () => {
  isLeaving = isStepping = false;
  matchHistory();
});

// A page that a dialog leads to takes the step's place.
on("click", "#dialog a[href]:not([download], [target])", (link, event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || link.pathname === location.pathname) return;
  event.preventDefault();
  location.replace(link.href);
});
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const url = event.detail.xhr.getResponseHeader("HX-Redirect");
  if (!url || !hasStep()) return;
  event.preventDefault();
  location.replace(url);
});
