// The log: new entries go on top and are read aloud; those since the last visit are marked.
import { announce, csrfHeader, on, parse } from "./dom.js";
import { localize } from "./page.js";
import { foldRuns, unfold } from "./runs.js";
import { reveal } from "./views.js";

const ABSENCE = 60_000;
const table = document.querySelector("[data-campaign]");
const entries = document.getElementById("entries");
const filters = document.getElementById("filters");
const numberOf = (entry) => Number(entry.dataset.number);
let unread = 0;
let isInView = false;
let seenTimer;
let leftAt;

export const wanted = () => new URLSearchParams(new FormData(filters));

export function addNews(news) {
  for (const number of news.dataset.withdrawn.split(" ")) document.getElementById(`entry-${number}`)?.remove();
  const hasNewRole = news.dataset.role !== entries.dataset.role;
  if (hasNewRole) {
    entries.dataset.role = news.dataset.role;
    entries.replaceChildren();
    if (filters.elements.length) htmx.ajax("GET", `${table.dataset.url}log/filters`, filters);
    filters.reset();
  }
  if (hasNewRole || "overflow" in news.dataset) {
    htmx.trigger(filters, "submit");
    return;
  }
  for (const entry of [...news.children].sort((one, other) => numberOf(one) - numberOf(other))) {
    const old = document.getElementById(entry.id);
    const hadFocus = old?.contains(document.activeElement);
    const next = [...entries.querySelectorAll(".entry:not(.quoted)")].find((each) => numberOf(each) < numberOf(entry));
    if (old?.matches(".quoted")) entry.classList.add("quoted");
    if (old) old.replaceWith(entry);
    else if (next || !entries.querySelector(".older")) insert(entry, next);
    localize(entry);
    htmx.process(entry);
    if (hadFocus) Object.assign(entry, { tabIndex: -1 }).focus({ preventScroll: true });
  }
  foldRuns();
  markSeen();
}

/** Go to an entry. One that is not in the list is fetched, and quoted under the entry that names it. */
async function show(id, from) {
  let entry = document.getElementById(id);
  if (!entry) {
    const answer = await fetch(`${table.dataset.url}log?entry=${id.replace("entry-", "")}`);
    if (!answer.ok || answer.redirected) return;
    entry = parse(await answer.text()).firstElementChild;
    entries.querySelectorAll(".quoted").forEach((each) => each.remove());
    entry.classList.add("quoted");
    entries.insertBefore(entry, from?.parentNode === entries ? from.nextSibling : entries.firstChild);
    localize(entry);
    htmx.process(entry);
  }
  unfold(entry);
  reveal(entry);
  entries.querySelector(".sought")?.classList.remove("sought");
  entry.classList.add("sought");
  entry.scrollIntoView({ block: "center" });
  Object.assign(entry, { tabIndex: -1 }).focus({ preventScroll: true });
}

function tidy() {
  const quoted = entries.querySelector(".entry.quoted");
  if (quoted && entries.querySelector(`#${quoted.id}:not(.quoted)`)) quoted.remove();
  foldRuns();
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

/** A tab that was left open is returned to as well. */
async function catchUp() {
  if (document.hidden) leftAt = Date.now();
  if (document.hidden || !(Date.now() - leftAt > ABSENCE)) return;
  const answer = await fetch(`${table.dataset.url}news`);
  const news = answer.ok && !answer.redirected && parse(await answer.text()).firstElementChild;
  if (!news) return;
  document.getElementById("catching-up")?.remove();
  document.getElementById("panel").before(news);
}

function markCaughtUp() {
  const url = document.querySelector("[data-caught-up]")?.dataset.caughtUp;
  // Should this be lost, the lines are shown once more.
  if (url) fetch(url, { method: "POST", headers: csrfHeader, keepalive: true }).catch(() => {});
}

function dismiss(button) {
  markCaughtUp();
  button.closest("section").remove();
  document.getElementById("panel").focus({ preventScroll: true });
}

export function watchLog() {
  document.addEventListener("visibilitychange", () => catchUp().catch(() => {}));
  on("click", "[data-caught-up]", dismiss);
  // Whoever acts has caught up. The lines stay for this visit, so that nothing moves under a finger.
  document.addEventListener("played", markCaughtUp);
  on("click", "#catching-up .unfold", (button) => button.closest("section").classList.add("unfolded"));
  markUnread();
  foldRuns();
  entries.addEventListener("htmx:afterSettle", tidy);
  if (/^#entry-\d+$/.test(location.hash)) show(location.hash.slice(1));
  on("click", 'a[href^="#entry-"]', (link, event) => {
    event.preventDefault();
    show(link.hash.slice(1), link.closest(".entry")).catch(() => announce("stale"));
  });
  new IntersectionObserver((changes) => {
    isInView = changes.at(-1).isIntersecting;
    markSeen();
  }).observe(entries);
  addEventListener("pagehide", () => isInView && tellServer());
  filters.addEventListener("htmx:afterSwap", ({ target }) => target === filters && filters.querySelector("[type=search]").focus());
}
