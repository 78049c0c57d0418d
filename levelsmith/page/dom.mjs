// Building the page. Strings go in only as text nodes, so nothing in a pack can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function shape(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export function setClasses(node, classes) {
  for (const [name, on] of Object.entries(classes)) node.classList.toggle(name, Boolean(on));
}

export const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const MOTIONS = {
  pop: { scale: [0.5, 1.18, 1] },
  shake: { translate: ["0", "-12%", "10%", "-6%", "0"] },
  cheer: { scale: [1, 1.4, 1] },
};

export function animate(node, motion, delay = 0) {
  if (!prefersCalm()) node.animate(MOTIONS[motion], { duration: motion === "pop" ? 180 : 380, delay });
}

let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  byId("toast").classList.add("up");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").classList.remove("up"), 3200);
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
