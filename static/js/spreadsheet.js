// The table comes from the pasted cells or from a file, whichever was given last.
import { on } from "./dom.js";

on("input", "#spreadsheet-cells", ({ form }) => (form.elements.file.value = ""));

// Some browsers refuse to send a file again once it is changed on disk, so choosing it anew must count.
on("click", "#spreadsheet-file", (field) => (field.value = ""));

// An import that waits for a preview's answer would lose its button, and with it its meaning.
on("input", "#spreadsheet", (form) => form.elements.store?.setAttribute("disabled", ""));
