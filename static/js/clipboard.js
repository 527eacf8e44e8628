// `<button data-copy="#id">` copies that element's text or value. Browsers allow a copy only during a tap.
import { fetchNow, on } from "./dom.js";
import { say, words } from "./result.js";

/** Resolves to whether the text is on the clipboard. */
export async function write(text, control) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, control);
  }
}

/** Copy what `pick` takes from the server's answer. Call it in the tap itself, before any `await`. */
export async function copyFetched(url, pick, control) {
  if (!navigator.clipboard?.write) {
    // To Safari a tap is over once its handler returns, so this request has to block.
    const answer = fetchNow(url);
    return { answer, isCopied: copyBySelection(pick(answer), control) };
  }
  const coming = fetch(url, { signal: AbortSignal.timeout(20_000) }).then((answer) => answer.text());
  const text = coming.then((answer) => new Blob([pick(answer)], { type: "text/plain" }));
  const writing = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const [isWritten, answer] = await Promise.all([writing.then(() => true, () => false), coming, text]);
  return { answer, isCopied: isWritten || copyBySelection(pick(answer), control) };
}

// Over plain HTTP, as on a home network, there is no clipboard API.
function copyBySelection(text, control) {
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "sr", readOnly: true });
  control.after(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const isCopied = document.activeElement === area && document.execCommand("copy");
  area.remove();
  control.focus({ preventScroll: true });
  return isCopied;
}

on("click", "[data-copy]", async (button) => {
  const source = document.querySelector(button.dataset.copy);
  const text = source.value ?? source.textContent;
  if (await write(text, button)) say(words.copied, button, 1500);
  else say(words.notCopied, button);
});
