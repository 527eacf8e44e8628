// The log: new entries go on top and are read aloud; those since the last visit are marked.
import { csrfHeader, on } from "./dom.js";
import { localize } from "./page.js";

const table = document.querySelector("[data-campaign]");
const entries = document.getElementById("entries");
const filters = document.getElementById("filters");
const numberOf = (entry) => Number(entry.dataset.number);
let unread = 0;
let isInView = false;
let seenTimer;

export const wanted = () => new URLSearchParams(new FormData(filters));

export function addNews(news) {
  if ("overflow" in news.dataset) {
    htmx.trigger(filters, "submit");
    return;
  }
  for (const entry of [...news.children].sort((one, other) => numberOf(one) - numberOf(other))) {
    const old = document.getElementById(entry.id);
    const hadFocus = old?.contains(document.activeElement);
    const next = [...entries.querySelectorAll(".entry")].find((each) => numberOf(each) < numberOf(entry));
    if (old) old.replaceWith(entry);
    else if (next || !entries.querySelector(".older")) insert(entry, next);
    localize(entry);
    htmx.process(entry);
    if (hadFocus) Object.assign(entry, { tabIndex: -1 }).focus({ preventScroll: true });
  }
  markSeen();
}

function insert(entry, next) {
  entries.querySelector(".empty")?.remove();
  entries.insertBefore(entry, next ?? null);
  entry.classList.add("fresh");
  document.getElementById("announcer").textContent = entry.querySelector(".happened").textContent;
  if (!entry.matches(".mine") && !isInView) unread += 1;
}

function markUnread() {
  const fresh = [...entries.querySelectorAll(".entry:not(.mine)")].filter((each) => numberOf(each) > table.dataset.seen);
  fresh.forEach((entry) => entry.classList.add("unread"));
  unread = fresh.length;
  if (unread) entries.prepend(Object.assign(document.createElement("li"), { className: "since", textContent: entries.dataset.new }));
}

/** Entries count as read once the log has been on the screen. */
function markSeen() {
  if (isInView && !document.hidden) {
    unread = 0;
    clearTimeout(seenTimer);
    seenTimer = setTimeout(tellServer, 1000);
  }
  document.getElementById("unread").textContent = unread || "";
}

function tellServer() {
  const { url, version, seen } = table.dataset;
  if (Number(seen) >= Number(version)) return;
  fetch(`${url}seen/${version}`, { method: "POST", headers: csrfHeader, keepalive: true }).then(
    () => (table.dataset.seen = version),
    () => {}, // offline: the next update tries again
  );
}

export function watchLog() {
  markUnread();
  new IntersectionObserver((changes) => {
    isInView = changes.at(-1).isIntersecting;
    markSeen();
  }).observe(entries);
  addEventListener("pagehide", () => isInView && tellServer());
  filters.addEventListener("htmx:afterSwap", ({ target }) => target === filters && filters.querySelector("[type=search]").focus());
  // The panel's "Log" link is a place on the page, not a step in the browser's history.
  on("click", ".to-log", (_, event) => {
    event.preventDefault();
    document.getElementById("log").scrollIntoView();
    document.getElementById("log-title").focus({ preventScroll: true });
  });
}
