// Changes an element's children to match markup, keeping the nodes that stay.
import morphdom from "morphdom";

const CONTROLS = "input, select, option, textarea"; // Their state is not in their markup.

export function morph(element, markup) {
  const wanted = element.cloneNode();
  wanted.innerHTML = markup;
  morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: mayUpdate });
}

function mayUpdate(old, wanted) {
  if (old.localName === "details") wanted.open = old.open;
  if (old.isEqualNode(wanted) && !old.matches(CONTROLS) && !old.querySelector(CONTROLS)) return false;
  const typing = old === document.activeElement && old.type === "text" && wanted.type === "text";
  return !typing && !(old.hasAttribute("data-own") && wanted.hasAttribute("data-own"));
}
