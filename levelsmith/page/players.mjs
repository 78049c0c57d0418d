// Who plays on this device, and how they have set the page. A player's id never changes, whatever they are called.

import { amend, keysAfter, read, write } from "./storage.mjs";

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name Empty until one is typed.
 * @property {number} since When they were added.
 * @property {boolean} heir Whether what 0.1.0's page saved, which knew one player, is theirs.
 * @property {string[]} met The rules and techniques that have been explained to them.
 */

const DEFAULTS = { checking: "rules", theme: "auto", tellWrong: true, combinations: true };

/** @returns {typeof DEFAULTS} */
export const settings = () => ({ ...DEFAULTS, ...read("settings") });

/** @type {(name: string, value: string | boolean) => void} */
export const changeSetting = (name, value) => amend("settings", { [name]: value });

/** @type {(id: string) => Player} */
const playerWith = (id) => ({ name: "", since: 0, heir: false, met: [], ...read(`player:${id}`), id });

/** In the order that they came. */
export function allPlayers() {
  return keysAfter("player:")
    .map(playerWith)
    .sort((one, other) => one.since - other.since);
}

/** The one whose turn it is, in every tab. */
export function currentPlayer() {
  const id = read("current");
  if (read(`player:${id}`)) return playerWith(id);
  const [first] = allPlayers();
  if (first) return first;
  const { player = "", rulesRead = [] } = read("settings") ?? {};
  return addPlayer({ name: player, met: rulesRead, heir: true });
}

/** @param {Partial<Player>} details */
export function addPlayer(details = {}) {
  const random = [...crypto.getRandomValues(new Uint8Array(6))].map((byte) => byte.toString(16).padStart(2, "0"));
  const id = `p${random.join("")}`;
  write(`player:${id}`, { since: Date.now(), ...details });
  choosePlayer(id);
  return playerWith(id);
}

/** @param {string} id */
export const choosePlayer = (id) => write("current", id);

/** @param {string} name */
export const renamePlayer = (name) => amend(`player:${currentPlayer().id}`, { name });

/**
 * Whether any of these rules or techniques was new to the player. None is afterwards.
 * @param {string[]} topics
 */
export function meet(topics) {
  const { id, met } = currentPlayer();
  const fresh = topics.filter((topic) => !met.includes(topic));
  if (fresh.length) amend(`player:${id}`, { met: [...met, ...fresh] });
  return fresh.length > 0;
}
