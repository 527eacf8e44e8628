// Sending a campaign's file: the bar shows the upload, and then the server's work, which it tells a line at a time.
import { on } from "./dom.js";

const PROGRESS = "application/x-ndjson";

on("submit", "#import", (form, event) => {
  event.preventDefault();
  const words = form.dataset;
  if (form.file.files[0].size > words.megabytes * 2 ** 20) return stop(form, words.tooLarge);

  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.setRequestHeader("Accept", PROGRESS);
  request.upload.onprogress = ({ loaded, total }) => advance(form, words.sending, (100 * loaded) / total);
  request.onprogress = () => advance(form, words.storing, latest(request).percent ?? 100);
  request.onloadend = () => {
    const { url, problem } = latest(request);
    if (url) location.assign(url);
    // A page for an answer: the session has ended, or the form has gone stale.
    else if (request.status < 500 && isOf(request, "text/html")) location.reload();
    else stop(form, problem ?? (isOf(request, "text/plain") ? request.responseText : words.broken));
  };
  advance(form, words.sending, 0);
  request.send(new FormData(form));
});

const isOf = (request, type) => request.getResponseHeader("Content-Type")?.startsWith(type);

function latest(request) {
  const lastWholeLine = isOf(request, PROGRESS) && request.responseText.split("\n").at(-2);
  return lastWholeLine ? JSON.parse(lastWholeLine) : {};
}

function advance(form, stage, percent) {
  setBusy(form, true);
  const status = form.querySelector("[role=status]");
  if (status.textContent !== stage) status.textContent = stage;
  form.querySelector("progress").value = percent;
}

function stop(form, problem) {
  setBusy(form, false);
  form.querySelector("#import-problem").textContent = problem;
}

function setBusy(form, isBusy) {
  form.querySelector("button").disabled = form.querySelector("#import-problem").hidden = isBusy;
  form.querySelector("#import-progress").hidden = !isBusy;
}

// Choosing the same file again, once it is mended, must count as a change.
on("htmx:afterRequest", "[data-bring]", (form) => form.reset());
