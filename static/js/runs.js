// Folds each run of taps on one counter under a line that gives their sum. The entries stay in the list, hidden.
const entries = document.getElementById("entries");
const unfolded = new Set();
const tapOf = (entry) => JSON.parse(entry.dataset.tap);
const minus = (number) => String(number).replace("-", "−");

export function foldRuns() {
  const focused = document.activeElement.closest(".run")?.nextElementSibling;
  entries.querySelectorAll(".run").forEach((line) => line.remove());
  const runs = [];
  for (const entry of entries.querySelectorAll("[data-tap]:not(.quoted)")) {
    if (runs.length && goesOn(runs.at(-1).at(-1), entry)) runs.at(-1).push(entry);
    else runs.push([entry]);
  }
  for (const run of runs) {
    const isLong = run.length > 1;
    const isOpen = !isLong || run.some((entry) => unfolded.has(entry.id));
    for (const entry of run) {
      entry.hidden = !isOpen;
      entry.classList.toggle("in-run", isLong);
    }
    if (!isLong) continue;
    const line = summary(run, isOpen);
    run[0].before(line);
    if (run.includes(focused)) line.querySelector("button").focus({ preventScroll: true });
  }
}

export function unfold(entry) {
  unfolded.add(entry.id);
  foldRuns();
}

function goesOn(newer, older) {
  return newer.dataset.number - older.dataset.number === 1 && String(tapOf(newer).run) === String(tapOf(older).run);
}

function summary(run, isOpen) {
  const line = document.getElementById("run").content.firstElementChild.cloneNode(true);
  const [happened, button] = [line.querySelector(".happened"), line.querySelector("button")];
  happened.prepend(...[...run[0].querySelectorAll(".happened > :not(.changes, .numbers)")].map((part) => part.cloneNode(true)));
  happened.firstElementChild.append(" ", Object.assign(document.createElement("span"), { className: "times", textContent: `×${run.length}` }));
  const taps = run.map(tapOf).reverse();
  const total = taps.reduce((sum, tap) => sum + (tap.total ?? 0), 0);
  line.querySelector(".changes").textContent = sums(taps) || (total ? `${line.dataset.inAll} ${total}` : "");
  line.querySelector(".byline").textContent = run[0].querySelector(".byline").textContent.replace(/\d+/, `${run.at(-1).dataset.number}–$&`);
  for (const mark of ["unread", "secret"]) line.classList.toggle(mark, run[0].classList.contains(mark));
  button.setAttribute("aria-expanded", isOpen);
  button.addEventListener("click", () => {
    run.forEach(({ id }) => (isOpen ? unfolded.delete(id) : unfolded.add(id)));
    foldRuns();
  });
  return line;
}

/** "HP −6" for each number that the taps moved. */
function sums(taps) {
  const rows = taps.flatMap((tap) => tap.rows);
  const passing = new Set(rows.filter((row) => !row.moves).map((row) => String(row.names)));
  const moved = new Map();
  for (const { label, moves } of rows.filter((row) => !passing.has(String(row.names)))) {
    for (const [field, before, after] of moves) {
      const name = label ? `${label}: ${field}` : field;
      moved.set(name, (moved.get(name) ?? 0) + after - before);
    }
  }
  return [...moved].filter(([, sum]) => sum).map(([name, sum]) => `${name} ${sum > 0 ? "+" : ""}${minus(sum)}`).join(", ");
}
