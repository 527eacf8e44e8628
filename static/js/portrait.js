// A file past the limit is refused before a phone spends a minute sending it.
import { say } from "./result.js";

document.addEventListener("htmx:confirm", (event) => {
  const field = event.detail.elt.querySelector("[data-megabytes]");
  if (!(field?.files[0]?.size > field?.dataset.megabytes * 1024 * 1024)) return;
  event.preventDefault();
  field.value = "";
  say(field.dataset.tooLarge, field.parentNode);
});

// An action whose dialog has a picture chosen goes to the address that takes files, and may be long on its way.
const UPLOAD_TIMEOUT = 300_000;
const pictureIn = (form) => form.id === "action-form" && form.querySelector("[data-picture]")?.files[0];

document.addEventListener("htmx:confirm", ({ detail: { elt } }) => {
  if (pictureIn(elt)) elt.setAttribute("hx-encoding", "multipart/form-data");
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const picture = pictureIn(detail.elt);
  if (!picture) return;
  detail.formData.set("picture", picture);
  detail.path = detail.path.replace("/actions/", "/upload/actions/");
  detail.timeout = UPLOAD_TIMEOUT;
});
