// How long each wait has lasted, and the tab's title. The server keeps these parts drawn for days, so they hold no "now".
const MINUTE = 60_000;
const UNITS = [["day", 1440], ["hour", 60], ["minute", 1]];
const prefix = document.querySelector("[data-your-move]")?.dataset.yourMove;

function lasted(since) {
  const minutes = Math.max(1, (Date.now() - new Date(since)) / MINUTE);
  const [unit, size] = UNITS.find(([, size]) => minutes >= size);
  return Math.floor(minutes / size).toLocaleString(document.documentElement.lang, { style: "unit", unit });
}

function update() {
  for (const wait of document.querySelectorAll("[data-since]")) wait.textContent = lasted(wait.dataset.since);
  const today = new Date().toISOString().slice(0, 10);
  for (const absence of document.querySelectorAll("[data-until]")) absence.hidden = absence.dataset.until < today;
  if (!prefix) return;
  const title = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
  document.title = document.getElementById("your-move") ? prefix + title : title;
}

update();
setInterval(update, MINUTE);
document.addEventListener("redrawn", update);
