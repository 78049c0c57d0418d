// Turns a hint into frames: each one sentence, and what to draw on the board beside it.

import { clueName } from "./board.mjs";
import { counted } from "./dom.mjs";
import { readBoard } from "./hint.mjs";
import { cellName, layoutOf } from "./rules.mjs";

function makeFrame(parts) {
  return {
    groups: [],
    lines: [],
    cells: [],
    target: -1,
    candidates: new Map(), // Drawn in place of the player's marks.
    struck: new Map(), // Those of them to draw crossed out.
    supposed: new Map(), // A what-if's digits.
    keep: new Map(), // The marks that the player has once this frame is shown.
    ...parts,
  };
}

const titleOf = (technique) => technique.replace(/^./, (letter) => letter.toUpperCase()).replace(/(?<!^X|^What)-/g, " ");

function placeName(level, { groups, lines, cells }) {
  const names = [
    ...groups.map((index) => {
      const group = level.groups[index];
      return `the ${clueName(group)}${group.kind === "strip" || group.kind === "box" ? "" : " group"}`;
    }),
    ...lines.map((line) => (line < level.rows ? `row ${line + 1}` : `column ${line - level.rows + 1}`)),
  ];
  if (!names.length && cells.length === 1) return cellName(level, cells[0]);
  return names.length === 1 || names.length === 2 ? names.join(" and ") : "the lit cells";
}

/** The first strength, `nudge`, says where to look. The second, `steps`, gives the reasons. */
export function explainHint(level, entries, marks, hint) {
  if (hint.kind === "wrong-answer") return explainMistake(level, hint);
  const board = readBoard(level, entries, marks);
  const steps = hint.kind === "walkthrough" ? explainMoves(level, board, hint) : [explainSingle(level, board, hint)];
  const first = steps[0];
  const place = { groups: first.groups, lines: first.lines, cells: first.groups.length + first.lines.length ? [] : first.cells };
  const distance = hint.moves.length > 1 ? `A digit is ${counted(hint.moves.length, "step")} away. Start with` : "Look at";
  const nudge = makeFrame({ ...place, title: first.title, text: `${distance} ${placeName(level, place)}.` });
  return { nudge, steps };
}

function explainMistake(level, { cell, digit }) {
  const title = "A slip";
  const groups = level.game === "kakuro" ? [level.groups.findIndex(({ cells }) => cells.includes(cell))] : [];
  const place = { groups, lines: groups.length ? [] : [Math.floor(cell / level.columns)], cells: [] };
  const text = `The ${digit} in ${cellName(level, cell)} is wrong.`;
  return {
    nudge: makeFrame({ ...place, title, text: `A digit in ${placeName(level, place)} is wrong.` }),
    steps: [makeFrame({ title, text, target: cell, wrong: cell })],
  };
}

function explainSingle(level, { candidates }, { kind, cell, digit, group, line }) {
  const place = { groups: group < 0 ? [] : [group], lines: line < 0 ? [] : [line], cells: [cell] };
  const [name, where] = [cellName(level, cell), placeName(level, place)];
  const houses = level.game === "kakuro" ? "strips" : level.groups.some(({ kind }) => kind === "box") ? "row, column, box" : "row, column";
  const text = {
    "last-cell": `${name} is the last empty cell of ${where}, and only one of its candidates completes it.`,
    "naked-single": `Between them, the ${houses} and notes of ${name} leave it just one digit.`,
    "hidden-single": `There must be ${digit === 8 ? "an" : "a"} ${digit} in ${where}, and ${name} is the only place left for it.`,
  }[kind];
  const frame = makeFrame({ ...place, title: titleOf(kind), text, target: cell });
  if (kind === "last-cell") frame.candidates.set(cell, candidates[cell]);
  return frame;
}

function explainMoves(level, board, hint) {
  const candidates = [...board.candidates];
  return hint.moves.flatMap((index) => {
    const move = level.walkthrough[index];
    const chain = explainChain(level, move, [...candidates]);
    const frame = showMove(move, candidates);
    for (const cell of frame.struck.keys()) frame.keep.set(cell, candidates[cell]);
    if (index === hint.moves.at(-1)) frame.target = hint.cell;
    return [...chain, frame];
  });
}

/** A what-if's steps are played on a copy of the board, and leave nothing behind. */
function explainChain(level, move, candidates) {
  const supposed = new Map();
  return (move.steps ?? []).map((step) => {
    const frame = showMove({ ...step, answers: [] }, candidates);
    for (const { cell, digit } of step.answers) {
      supposed.set(cell, digit);
      for (const peer of layoutOf(level).peers[cell]) candidates[peer] = candidates[peer].filter((other) => other !== digit);
    }
    return { ...frame, title: titleOf(move.technique), supposed: new Map(supposed) };
  });
}

/** The frame for a move, whose eliminations are also made in `candidates`. */
function showMove({ technique, text, groups, lines, cells, answers, removals }, candidates) {
  const frame = makeFrame({ title: titleOf(technique), text, groups, lines, cells });
  // A move lists only the answer for a cell that it answers, so the other candidates are struck here.
  const others = answers.flatMap(({ cell, digit }) =>
    candidates[cell].filter((other) => other !== digit).map((other) => ({ cell, digit: other })),
  );
  const news = [...removals, ...others].filter(({ cell, digit }) => candidates[cell].includes(digit));
  for (const cell of [...cells, ...news.map(({ cell }) => cell)]) {
    if (candidates[cell].length) frame.candidates.set(cell, candidates[cell]);
  }
  for (const { cell, digit } of news) {
    frame.struck.set(cell, [...(frame.struck.get(cell) ?? []), digit]);
    candidates[cell] = candidates[cell].filter((other) => other !== digit);
  }
  return frame;
}
