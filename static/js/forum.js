// `<button data-post="address">` copies a forum post at one tap. The address answers with the post's preview dialog.
import { copyFetched, write } from "./clipboard.js";
import { csrfHeader, on, parse } from "./dom.js";
import { hide, say, showNear, words } from "./result.js";

// Copying a turn moves its mark, so a second tap "to be sure" would replace the turn with its status lines alone.
const SECOND_TAP = 20_000;
const dialog = document.getElementById("dialog");
let recent;
let isBusy = false;

const textOf = (preview) => preview.querySelector("#post-text");

on("click", "[data-post]", async (button) => {
  if (isBusy) return;
  isBusy = true;
  const [url, place] = [button.dataset.post, button.getBoundingClientRect()];
  const again = recent?.url === url && Date.now() - recent.at < SECOND_TAP ? recent.stretch : url;
  try {
    const { answer, isCopied } = await copyFetched(again, (html) => textOf(parse(html)).value, button);
    const preview = parse(answer);
    if (!isCopied) return showByHand(preview);
    recent = textOf(preview).dataset.mark ? { url, at: Date.now(), stretch: preview.querySelector("form").getAttribute("hx-post") } : null;
    acknowledge(preview, place);
  } catch {
    say(words.failed, button);
  } finally {
    isBusy = false;
  }
});

document.addEventListener("played", () => (recent = null));

on("click", "[data-post-shown]", async (button) => {
  const place = button.getBoundingClientRect();
  if (await write(textOf(dialog).value, button)) acknowledge(dialog, place);
  else offerSelection();
});

document.addEventListener("htmx:afterSwap", async ({ detail: { target } }) => {
  const form = target === dialog && dialog.querySelector("#post-draft");
  if (form) (await import("./post-draft.js")).edit(form);
});

on("copy", "#post-text", (area) => area.selectionEnd - area.selectionStart === area.value.length && mark(area));

function acknowledge(preview, place) {
  mark(textOf(preview));
  dialog.close();
  showNear(document.importNode(preview.querySelector("#post-copied").content, true), place, 6000);
}

export function mark({ dataset }) {
  // Should this be lost, the next copy repeats these entries, which is the safe way to err.
  if (dataset.mark) fetch(dataset.mark, { method: "POST", headers: csrfHeader, keepalive: true }).catch(() => {});
}

function showByHand(preview) {
  hide();
  dialog.replaceChildren(preview);
  htmx.process(dialog);
  if (!dialog.open) dialog.showModal();
  offerSelection();
}

export function offerSelection() {
  document.getElementById("not-copied").hidden = false;
  textOf(dialog).focus();
  textOf(dialog).select();
}
