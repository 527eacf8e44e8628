// The dialog in which a post is written. It has the lines in every format, so a copy needs no request.
import { write } from "./clipboard.js";
import { csrfHeader } from "./dom.js";
import { forget, keep, recall } from "./drafts.js";
import { mark, offerSelection } from "./forum.js";
import { say, words } from "./result.js";

const PAUSE = 700;
const RETRY = 5000;
// A browser sends no more than 64 KB from a page that is closing.
const KEEPALIVE_LETTERS = 15_000;
const dialog = document.getElementById("dialog");
let flush;

dialog.addEventListener("close", () => flush?.());
document.addEventListener("visibilitychange", () => flush?.());

export function edit(form) {
  const { opening, closing, format } = form.elements;
  const [whole, state, conflict, copy] = ["text", "state", "conflict", "copy"].map((id) => form.querySelector(`#post-${id}`));
  const parts = JSON.parse(form.querySelector("#post-parts").textContent);
  const ticks = [...form.querySelectorAll("[type=checkbox]")];
  const { url, after } = form.dataset;
  let { revision } = form.dataset;
  let isCopied = "copied" in form.dataset;
  let isUnsaved = false;
  let saving = Promise.resolve();
  let theirRevision;
  let timer;

  function compose() {
    const { lines, lineBreak, status } = parts[format.value];
    const actions = lines.filter((_, place) => ticks[place].checked).join(lineBreak);
    whole.value = [opening.value, actions, closing.value, status].filter((part) => part.trim()).join("\n\n");
  }

  const keepInTab = () => keep(url, { opening: opening.value, closing: closing.value, revision });

  function changed() {
    isUnsaved = true;
    state.textContent = "";
    compose();
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE);
    keepInTab();
  }

  const save = () => (saving = saving.then(send).catch(tryLater));

  async function send() {
    if (!isUnsaved || !conflict.hidden || flush !== save) return;
    isUnsaved = false;
    const body = new FormData(form);
    const flipped = ticks.filter((tick) => tick.checked !== "usual" in tick.dataset).map((tick) => tick.value).join(" ");
    for (const field of Object.entries({ after, revision, flipped, is_copied: isCopied })) body.set(...field);
    const keepalive = opening.value.length + closing.value.length < KEEPALIVE_LETTERS;
    const answer = await fetch(form.action, { method: "POST", headers: csrfHeader, body, keepalive, signal: AbortSignal.timeout(20_000) });
    const said = await answer.json();
    if (answer.ok) {
      revision = said.revision;
      state.textContent = form.dataset.saved;
      if (flush !== save) return;
      if (isUnsaved) keepInTab();
      else forget(url);
      return;
    }
    isUnsaved = true;
    theirRevision = said.revision;
    conflict.hidden = answer.status !== 409;
    state.textContent = said.error ?? "";
  }

  function tryLater() {
    isUnsaved = true;
    state.textContent = form.dataset.unsent;
    timer = setTimeout(save, RETRY);
  }

  function copied() {
    isCopied = true;
    changed();
    save();
  }

  const reopen = () => htmx.ajax("GET", url, dialog);

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    isCopied = false;
    changed();
  });
  whole.addEventListener("copy", () => whole.selectionEnd - whole.selectionStart === whole.value.length && copied());

  copy.addEventListener("click", async () => {
    if (!(await write(whole.value, copy))) {
      whole.closest("details").open = true;
      return offerSelection();
    }
    mark(whole);
    copied();
    say(words.copied, copy, 1500);
  });

  form.querySelector("#post-clear").addEventListener("click", async () => {
    if ((opening.value || closing.value) && !confirm(form.dataset.confirm)) return;
    opening.value = closing.value = "";
    ticks.forEach((tick) => (tick.checked = "usual" in tick.dataset));
    changed();
    await save();
    if (!isUnsaved) reopen();
  });

  form.querySelector("#post-last")?.addEventListener("click", async ({ target }) => {
    await save();
    if (!isUnsaved) htmx.ajax("GET", target.dataset.url, dialog);
  });

  conflict.addEventListener("click", ({ target }) => {
    if (target.value === "mine") {
      revision = theirRevision;
      conflict.hidden = true;
      changed();
    } else if (target.value === "theirs") {
      forget(url);
      reopen();
    }
  });

  flush = save;
  const unsent = recall(url);
  if (unsent) {
    [opening.value, closing.value, revision] = [unsent.opening, unsent.closing, unsent.revision];
  }
  // Typing can begin before this script has come.
  if (unsent || [opening, closing].some((field) => field.value !== field.defaultValue)) changed();
  else compose();
  copy.disabled = false;
}
