// A file past the limit is refused before a phone spends a minute sending it.
import { say } from "./result.js";

document.addEventListener("htmx:confirm", (event) => {
  const field = event.detail.elt.querySelector("[data-megabytes]");
  if (!(field?.files[0]?.size > field?.dataset.megabytes * 1024 * 1024)) return;
  event.preventDefault();
  field.value = "";
  say(field.dataset.tooLarge, field.parentNode);
});
