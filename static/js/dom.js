/** Listen for an event on whatever matches the selector, now or after any swap. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function announce(type, detail = {}) {
  document.dispatchEvent(new CustomEvent(type, { detail }));
}

/** Call back whenever the page or its dialog has been redrawn for some version of the campaign. */
export function watchVersions(handle) {
  new MutationObserver(handle).observe(document.body, { subtree: true, attributeFilter: ["data-version"] });
}

export const csrfHeader = { "X-CSRFToken": document.body.dataset.csrf };

/** Block until the server answers. Only for what a browser allows in the very handler of an event. */
export function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.send();
  if (request.status !== 200) throw new Error(request.statusText);
  return request.responseText;
}
