// Keeps the spectators' page current. It asks only while it is in view, and the answer is empty until something happens.
import "./roll.js";
import { parse } from "./dom.js";
import { morph } from "./morph.js";
import { localize } from "./page.js";

const POLL = 10_000;
const spectacle = document.getElementById("spectacle");

async function refresh() {
  if (document.hidden) return;
  const offline = document.getElementById("offline");
  try {
    const answer = await fetch(`?since=${spectacle.dataset.version}`, { signal: AbortSignal.timeout(POLL) });
    if (answer.status === 404) return location.reload();
    if (answer.status === 200) redraw(parse(await answer.text()).firstElementChild);
    offline.hidden = answer.ok;
  } catch {
    offline.hidden = false;
  }
}

function redraw(fresh) {
  localize(fresh);
  morph(spectacle, fresh);
}

if (spectacle) {
  setInterval(refresh, POLL);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
}
