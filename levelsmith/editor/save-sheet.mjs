// The sheet that says what the saved pack will hold, and downloads it.

import { Background } from "../page/background.mjs";
import { sheetById } from "../page/dialogs.mjs";
import { byId, counted, element, inputById } from "../page/dom.mjs";
import { pageData } from "../page/kit.mjs";
import { linesOf, outcomesOf, packText, versionOf } from "./saving.mjs";

/** @import { Outcome } from "./saving.mjs" */
/** @import { Screen } from "./screen.mjs" */

const MOST_NOTES = 50;

/** What the designer should know of one level, if anything. @param {Outcome} outcome */
function noteOn({ place, line, problem, guessy }) {
  const { original, changed } = place;
  if (problem && !original) return ["is left out, and stays here as a draft", problem];
  if (problem && changed) return [`is saved without your changes${original?.fault ? ", and still fails check" : ", which stay here"}`, problem];
  if (problem) return ["is saved as it came, and still fails check", problem];
  if (guessy) return ["needs a guess", "Hints will run out there."];
  if (line && original?.walkthrough) return ["loses its walkthrough", "levelsmith solve --walkthrough writes the new one."];
  return line && !changed ? ["gets a fresh id, solution and scores", `It failed check: ${original?.fault}`] : undefined;
}

/**
 * @param {Screen} screen
 * @param {Outcome[]} outcomes
 */
function drawOutcomes(screen, outcomes) {
  const lines = linesOf(outcomes);
  const counts = {
    changed: outcomes.filter(({ line, place }) => line && place.original).length,
    new: outcomes.filter(({ line, place }) => line && !place.original).length,
    removed: screen.places.filter((place) => place.original && place.removed).length,
  };
  const news = Object.entries(counts).flatMap(([what, count]) => (count ? `${count} ${what}` : []));
  byId("save-summary").textContent = lines.length ? `${counted(lines.length, "level")}: ${news.join(", ") || "none changed"}.` : "No level is ready to save.";
  const notes = outcomes.flatMap((outcome) => {
    const [fate, why] = noteOn(outcome) ?? [];
    if (!fate) return [];
    const note = element("button", outcome.problem ? "problem" : "", element("b", "", `Level ${outcome.number} ${fate}`), why);
    note.toggleAttribute("data-closes");
    note.onclick = () => screen.open(outcome.place);
    return note;
  });
  if (notes.length > MOST_NOTES) notes.push(element("p", "", `And ${notes.splice(MOST_NOTES).length} more.`));
  if (pageData.levels.length && versionOf(lines) > versionOf(pageData.levels)) {
    notes.push(element("p", "", element("b", "", "The pack becomes version 2"), "It has a new kind, or a strip without a clue. A loader for version 1 will refuse it."));
  }
  byId("save-notes").replaceChildren(...notes);
  inputById("download").disabled = !lines.length;
  byId("download").focus();
}

/**
 * @param {Screen} screen
 * @param {Outcome[]} outcomes
 */
function download(screen, outcomes) {
  const href = URL.createObjectURL(new Blob([packText(linesOf(outcomes))], { type: "application/octet-stream" }));
  Object.assign(element("a"), { href, download: pageData.name }).click();
  for (const { place, line, draft } of outcomes) {
    if (line && JSON.stringify(place.stored?.draft) === JSON.stringify(draft)) place.store({ saved: true });
  }
  for (const place of screen.places) if (place.stored?.removed && !place.leftOver) place.store({ saved: true });
}

/** @param {Screen} screen */
export function connectSaveSheet(screen) {
  const core = new Background();
  const sheet = sheetById("save-dialog");

  async function prepare() {
    core.cancel();
    byId("save-summary").textContent = "Checking the levels…";
    byId("save-notes").replaceChildren();
    inputById("download").disabled = true;
    const outcomes = await outcomesOf(core, screen.places);
    drawOutcomes(screen, outcomes);
    byId("download").onclick = () => download(screen, outcomes);
  }

  byId("download").textContent = `Download ${pageData.name}`;
  sheet.addEventListener("open", prepare);
  sheet.addEventListener("close", () => core.cancel());
  addEventListener("storage", () => sheet.open && prepare());
}
