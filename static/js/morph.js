// Redraws part of a page in place, so that focus, the caret, open sections and whatever is being typed all stay.
const CONTROLS = "input:not([type=hidden]), textarea, select";

export const isDirty = (field) => field.value !== field.defaultValue;

// The server's latest drawing of each element that is held as it stands.
const held = new WeakMap();

export function hold(element) {
  held.set(element, element.cloneNode(true));
  element.toggleAttribute("data-held", true);
}

export function release(element) {
  const fresh = held.get(element);
  held.delete(element);
  morph(element, fresh);
}

export function morph(old, fresh) {
  if (held.has(old)) {
    held.set(old, fresh);
    return;
  }
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh)) return;
  if (!old.matches(CONTROLS)) {
    copyAttributes(old, fresh, old.matches("details") && !("open" in fresh.dataset) ? ["open"] : []);
    morphChildren(old, fresh);
    return;
  }
  // Only a field that mirrors the sheet follows the server, and not while it holds an unsaved edit.
  const follows = "edit" in old.dataset && !isDirty(old);
  copyAttributes(old, fresh, ["value", "checked", "style", ...("edit" in old.dataset ? ["aria-invalid"] : [])]);
  if (old.matches("select")) morphOptions(old, fresh);
  else if (follows && old.value.trim() !== fresh.defaultValue) old.value = old.defaultValue = fresh.defaultValue;
}

export function morphChildren(parent, freshParent) {
  const wanted = [...freshParent.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  // Dropping the departed first means that those who stay need not move, which would cost them the focus.
  for (const child of [...parent.children]) if (child.id && !ids.has(child.id)) child.remove();
  let cursor = parent.firstChild;
  for (const fresh of wanted) {
    const old = counterpart(cursor, fresh);
    if (!old) {
      parent.insertBefore(fresh, cursor);
      continue;
    }
    while (cursor !== old && !cursor.id) {
      const skipped = cursor;
      cursor = cursor.nextSibling;
      skipped.remove();
    }
    if (old === cursor) cursor = cursor.nextSibling;
    else move(old, cursor);
    morph(old, fresh);
  }
  while (cursor) {
    const extra = cursor;
    cursor = cursor.nextSibling;
    extra.remove();
  }
}

/** An element with an id is found anywhere ahead; any other node only before the next such element. */
function counterpart(cursor, fresh) {
  for (let node = cursor; node; node = node.nextSibling) {
    if (node.nodeName === fresh.nodeName && identity(node) === identity(fresh)) return node;
    if (!fresh.id && (node.id || fresh.nodeType !== Node.ELEMENT_NODE)) return null;
  }
  return null;
}

function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  // A tick stands for its value, wherever in the list that has moved.
  if (node.matches("[type=checkbox], [type=radio]")) return `${node.name}=${node.value}`;
  // htmx gives a control a class of its own while its answer is awaited.
  const kind = [...node.classList].find((name) => !name.startsWith("htmx-"));
  return node.id || `${kind ?? ""} ${node.getAttribute("name") ?? ""}`;
}

function move(node, before) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  before.before(node);
  if (focused) focused.focus({ preventScroll: true });
}

function copyAttributes(old, fresh, kept) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !kept.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !kept.includes(name)) old.setAttribute(name, value);
  }
}

function morphOptions(old, fresh) {
  const chosen = old.value;
  const isSuggested = fresh.querySelector("[selected], [value='']");
  morphChildren(old, fresh);
  if ([...old.options].some((option) => option.value === chosen)) old.value = chosen;
  // Whoever is first in the list must not quietly take the place of one who has left it.
  else if (!isSuggested) old.selectedIndex = -1;
}

htmx.defineExtension("morph", {
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    morphChildren(target, fragment);
    return [...target.children];
  },
});
