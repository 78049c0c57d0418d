// Building the page. Strings go in only as text nodes, so nothing in a pack can become markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} tag
 * @param {(Node | string | number)[]} children
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {Element} node
 * @param {Record<string, unknown>} classes
 */
export function setClasses(node, classes) {
  for (const [name, on] of Object.entries(classes)) node.classList.toggle(name, Boolean(on));
}

export const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const MOTIONS = {
  pop: { scale: [0.5, 1.18, 1] },
  shake: { translate: ["0", "-12%", "10%", "-6%", "0"] },
  cheer: { scale: [1, 1.4, 1] },
};

/** @typedef {keyof typeof MOTIONS} Motion */

/**
 * @param {Element} node
 * @param {Motion} motion
 */
export function animate(node, motion, delay = 0) {
  if (!prefersCalm()) node.animate(MOTIONS[motion], { duration: motion === "pop" ? 180 : 380, delay });
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  byId("toast").classList.add("up");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dropToast, 2000 + 40 * text.length);
}

export const dropToast = () => byId("toast").classList.remove("up");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
