// Small things that every page does.
import { on } from "./dom.js";

const root = document.documentElement;
const YEAR = 365 * 24 * 3600;

/** Times in the reader's zone, and addresses with the host that the reader uses. */
export function localize(within) {
  const now = new Date();
  for (const time of within.querySelectorAll("time[datetime]")) {
    const moment = new Date(time.dateTime);
    const isBrief = !("full" in time.dataset);
    const day = isBrief && moment.toDateString() === now.toDateString() ? {} : { day: "numeric", month: "short" };
    const year = isBrief && moment.getFullYear() === now.getFullYear() ? {} : { year: "numeric" };
    time.textContent = moment.toLocaleString(root.lang, { ...day, ...year, hour: "2-digit", minute: "2-digit" });
  }
  for (const field of within.querySelectorAll("input[data-address]")) field.value = new URL(field.value, location);
}

localize(document);
document.addEventListener("htmx:load", ({ target }) => localize(target));

/** Notes grow with their text, and a pool's field is as wide as its number. */
function fitFields() {
  for (const field of document.querySelectorAll(".pool input")) field.style.width = `${Math.max(field.value.length, 2) + 0.5}ch`;
  for (const area of document.querySelectorAll("textarea:not(#post-text, .sr)")) {
    const lacking = area.scrollHeight - area.clientHeight;
    if (lacking > 0) area.style.height = `${area.offsetHeight + lacking}px`;
  }
}

fitFields();
for (const type of ["input", "focusin", "toggle", "htmx:load", "resize", "viewed"]) addEventListener(type, fitFields, true);

on("click", "[data-theme-switch]", () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  document.cookie = `theme=${root.dataset.theme}; path=/; max-age=${YEAR}; samesite=lax`;
});

on("click", "[data-unfold]", (button) => {
  const section = document.getElementById(button.getAttribute("aria-controls"));
  section.hidden = !section.hidden;
  button.setAttribute("aria-expanded", !section.hidden);
});

const floating = () => document.querySelectorAll(".menu[open], .explained[open]");
document.addEventListener("click", ({ target }) => floating().forEach((each) => each.contains(target) || (each.open = false)));
document.addEventListener("keydown", ({ key }) => key === "Escape" && floating().forEach((each) => (each.open = false)));

// A page with no live panel shows an action's effect by loading again.
document.addEventListener("played", () => document.querySelector("#panel, [data-no-reload]") || location.reload());

// An installed app needs the service worker for its offline page.
if (matchMedia("(display-mode: standalone)").matches) import("./push.js");
