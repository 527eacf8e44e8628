// Keeps a page of play current. The socket says only that the version has moved; the page then asks an ordinary view.
import { announce, parse } from "./dom.js";
import { addNews, wanted, watchLog } from "./log.js";
import { morphChildren } from "./morph.js";
import "./waiting.js";

const POLL = 5000;
const DISMISSED = 4403;
const table = document.querySelector("[data-campaign]");
const goneUrl = `/?gone=${table?.dataset.campaign}`;
let isFetching = false;
let isWantedAgain = false;
let retry;
let socket;

function hear(version) {
  if (Number(version) > Number(table.dataset.version)) refresh();
}

async function refresh() {
  isWantedAgain = isFetching;
  if (isFetching) return;
  isFetching = true;
  clearTimeout(retry);
  try {
    const query = wanted();
    query.set("since", table.dataset.version);
    const answer = await fetch(`${location.pathname}?${query}`, { signal: AbortSignal.timeout(20_000) });
    if (answer.redirected) return location.assign(location.pathname === table.dataset.url ? "/" : table.dataset.url);
    if (answer.status === 404) return location.assign(location.pathname === table.dataset.url ? goneUrl : table.dataset.url);
    if (!answer.ok) throw new Error(answer.statusText);
    apply(parse(await answer.text()));
    showOffline(false);
  } catch {
    showOffline(true);
    retry = setTimeout(refresh, POLL);
  } finally {
    isFetching = false;
  }
  if (isWantedAgain) refresh();
}

function apply(update) {
  // The whole panel, or only its region.
  const fresh = update.querySelector("[data-version]");
  table.dataset.version = fresh.dataset.version;
  if (fresh.id === "panel") redrawPanel(fresh);
  else morphChildren(document.getElementById("region"), update.getElementById("region"));
  addNews(update.getElementById("news"));
  announce("redrawn");
  loadMap();
}

function redrawPanel(fresh) {
  const panel = document.getElementById("panel");
  const hadFocus = panel.contains(document.activeElement);
  morphChildren(panel, fresh);
  htmx.process(panel);
  htmx.trigger(panel, "htmx:load");
  // The focused control is gone, as a removed item's is: the keyboard carries on from the panel.
  if (hadFocus && !panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
}

function loadMap() {
  if (document.getElementById("map-frame")?.offsetParent) import("./map.js");
}

function showOffline(isOffline) {
  document.getElementById("offline").hidden = !isOffline;
}

function connect(pause = 500) {
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/campaigns/${table.dataset.campaign}`);
  socket.onopen = () => (pause = 500);
  socket.onmessage = ({ data }) => (document.getElementById("offline").hidden ? hear(data) : refresh());
  socket.onclose = ({ code }) => {
    if (code === DISMISSED) return location.assign(goneUrl);
    if (pause < POLL) setTimeout(refresh, pause);
    setTimeout(connect, pause, Math.min(pause * 2, POLL));
  };
}

if (table) {
  watchLog();
  loadMap();
  for (const type of ["viewed", "resize"]) addEventListener(type, loadMap, true);
  connect();
  // On a timer of its own: Firefox holds back a socket that keeps failing for up to a minute.
  setInterval(() => socket.readyState === WebSocket.OPEN || refresh(), POLL);
  document.addEventListener("played", ({ detail }) => hear(detail.version));
  document.addEventListener("stale", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("online", refresh);
  addEventListener("offline", () => showOffline(true));
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
}
