// Printing a sheet. Its paper form is fetched only now, and set in the largest type that fits one A4 page.
import { fetchNow, on, parse } from "./dom.js";
import { say, words } from "./result.js";

const POINTS = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
let isFresh = false;

function lay(html) {
  const paper = parse(html).getElementById("paper");
  document.getElementById("paper")?.remove();
  document.body.append(paper);
  const fitsAt = (points) => {
    paper.style.fontSize = `${points}pt`;
    return paper.scrollHeight <= paper.clientHeight;
  };
  if (POINTS.some(fitsAt)) return paper;
  // Prose gives way before any line of a list does.
  paper.classList.add("cut");
  const notes = paper.querySelector(".paper-notes");
  if (notes.offsetTop + notes.querySelector("h2").offsetHeight * 4 > paper.clientHeight) paper.classList.add("bare");
  return paper;
}

on("click", "[data-paper]", async (button) => {
  try {
    await lay(fetchNow(button.dataset.paper)).querySelector("img")?.decode();
  } catch {
    return say(words.failed, button);
  }
  isFresh = true;
  print();
});

// The browser's own Print does not wait for anything, so the request has to block.
addEventListener("beforeprint", () => {
  const button = document.querySelector("[data-paper]");
  if (button && !isFresh) lay(fetchNow(button.dataset.paper));
  isFresh = false;
});
