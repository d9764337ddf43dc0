// Controls that write to the address. Each is made once, and told by its view what to show.
// With autocomplete off, a browser does not put back values of its own after Back or a reload.
import { go, wanted } from "./address.js";
import { counted, element, fill, findKeyed, keyed } from "./dom.js";

export const controls = (...parts) =>
  element(
    "div",
    { className: "controls" },
    parts.map((part) => part.node ?? part),
  );

// A menu for one key. Options are names, or objects with a name and perhaps a label; also gives further changes.
export function menu(label, key, also = () => ({})) {
  const select = keyed(key, element("select", { name: key, autocomplete: "off" }));
  select.onchange = () => go({ [key]: select.value, ...also(select.value) });
  const node = element("label", {}, element("span", {}, label), select);
  const nameOf = (option) => option.name ?? option;
  const labelOf = (option) => option.label ?? nameOf(option);
  let listed;
  function show(options, selected) {
    const list = JSON.stringify(options.map(labelOf));
    if (list !== listed)
      fill(
        select,
        options.map((option) => new Option(labelOf(option), nameOf(option))),
      );
    listed = list;
    select.selectedIndex = options.indexOf(selected);
    node.hidden = options.length < 2;
  }
  return { node, show };
}

// A text box for one key. All that is typed in one go is one step of the history.
export function textBox(label, key, placeholder, also) {
  const input = keyed(key, element("input", { type: "search", name: key, placeholder, autocomplete: "off", spellcheck: false }));
  let typedAt;
  input.oninput = () => {
    go({ [key]: input.value, ...also }, { replace: typedAt === location.hash });
    typedAt = location.hash;
  };
  function show() {
    if (input.value !== wanted(key)) input.value = wanted(key);
    return input.value;
  }
  return { node: element("label", {}, element("span", {}, label), input), show };
}

const rowsAtFirst = 50;

export const rowLimit = (key) => Math.max(rowsAtFirst, Math.floor(Number(wanted(key))) || 0);

// Says how many rows are shown. Its button shows more, and hands the focus to the first of them, whose key is next.
export function showMore(key, shown, total, noun, next) {
  function onclick() {
    go({ [key]: rowLimit(key) + Math.min(3 * rowLimit(key), 1000) }, { replace: true });
    findKeyed(next)?.focus();
  }
  const status = element("span", { className: "count" }, `${shown.toLocaleString("en")} of ${counted(total, noun)}`);
  return controls(status, shown < total && keyed(`more ${key}`, element("button", { className: "more", onclick }, "Show more")));
}
