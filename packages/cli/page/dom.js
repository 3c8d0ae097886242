// Everything on the page is built here from elements and text nodes, so no message can become markup.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "g", "line", "path", "rect", "title"]);

/** `h("p.muted", { title }, "text")`. The attributes may be left out, and empty children are. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const node = SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length > 0) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...rest.flat().filter(Boolean));
  return node;
}

/** The attribute that makes a click call one of the commands in main.js. */
export function does(command, ...values) {
  return { "data-command": JSON.stringify([command, ...values]) };
}

export const byId = (id) => document.getElementById(id);

/** Changes only what differs, so that a refresh takes away no focus, selection or click. */
export function render(id, ...children) {
  patchChildren(byId(id), h("div", ...children));
}

function patchChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, at) => {
    const old = parent.childNodes[at];
    if (!old) parent.append(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (!old.isEqualNode(child)) patch(old, child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function patch(old, wanted) {
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = wanted.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) old.setAttribute(name, value);
  patchChildren(old, wanted);
}
