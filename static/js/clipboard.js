// `<button data-copy="#id">` copies that element's text or value.
import { on } from "./dom.js";
import { say, words } from "./result.js";

export async function copy(text, control) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyBySelection(text, control);
  }
  say(words.copied, control, 1500);
}

// Over plain HTTP, as on a home network, there is no clipboard API.
function copyBySelection(text, control) {
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "sr", readOnly: true });
  control.after(area);
  area.select();
  area.setSelectionRange(0, text.length);
  document.execCommand("copy");
  area.remove();
  control.focus({ preventScroll: true });
}

on("click", "[data-copy]", (button) => {
  const source = document.querySelector(button.dataset.copy);
  copy(source.value ?? source.textContent, button);
});
