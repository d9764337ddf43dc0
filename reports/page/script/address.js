// The whole view lives in the address, after the #. Controls and links only change the address; what is shown, the
// controls' own values included, is then drawn from it. So the two cannot disagree.
import { element, findKeyed, keyed } from "./dom.js";

let draw = () => {};
let unknown = [];

const parameters = () => new URLSearchParams(location.hash.slice(1));

export const wanted = (key) => parameters().get(key) ?? "";

// Returns the option that the address names under a key. A name that is no option's gives the fallback, and is reported.
export function chosen(key, options, fallback = options[0]) {
  const name = wanted(key);
  const option = options.find((option) => (option.name ?? option) === name);
  if (name && option === undefined) unknown.push(`${key} “${name}”`);
  return name && option !== undefined ? option : fallback;
}

export const unknownNames = () => unknown;

// The present address with some changes. An empty value removes its key.
export function address(changes) {
  const next = parameters();
  for (const [key, value] of Object.entries(changes)) {
    if (value) next.set(key, value);
    else next.delete(key);
  }
  return `#${next}`;
}

export const link = (key, changes, ...children) => keyed(key, element("a", { href: address(changes) }, children));

export const go = (changes, how) => visit(address(changes), how);

function visit(hash, { replace = false } = {}) {
  const focus = document.activeElement.dataset.key;
  const view = wanted("view");
  if (replace || hash === location.hash) history.replaceState(null, "", hash);
  else {
    history.replaceState({ focus }, "");
    history.pushState(null, "", hash);
  }
  redraw(focus);
  if (wanted("view") === view) return;
  scrollTo(0, 0);
  if (!document.activeElement.closest("#bar")) document.querySelector("h1").focus({ preventScroll: true });
}

function redraw(focus) {
  unknown = [];
  draw();
  findKeyed(focus)?.focus({ preventScroll: true });
}

// Calls show now, and whenever the address changes.
export function followAddress(show) {
  draw = show;
  addEventListener("popstate", () => redraw(history.state?.focus ?? document.activeElement.dataset.key));
  document.addEventListener("click", (event) => {
    const hash = event.target.closest("a[href^='#']")?.hash;
    if (hash === undefined || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    visit(hash || "#");
  });
  redraw();
}
