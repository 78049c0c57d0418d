// Turns a hint into frames: each one sentence, and what to draw on the board beside it.

import { clueName, evidenceOf } from "./board.mjs";
import { readBoard } from "./hint.mjs";
import { cellName, layoutOf, unseenDigits } from "./rules.mjs";

function makeFrame(parts) {
  return {
    groups: [],
    lines: [],
    cells: [],
    context: [], // Cells to keep lit, though the sentence does not name them.
    target: -1,
    candidates: new Map(), // Drawn in place of the player's marks.
    struck: new Map(), // Those of them to draw crossed out.
    supposed: new Map(), // A what-if's digits.
    keep: new Map(), // The marks that the player has once this frame is shown.
    ...parts,
  };
}

const capitalised = (text) => text.replace(/^./, (letter) => letter.toUpperCase());
const titleOf = (technique) => ({ "x-wing": "X-wing" })[technique] ?? capitalised(technique.replaceAll("-", " "));
const listed = (names) => [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");

function placeName(level, { groups, lines, cells }) {
  const groupNames = groups.map((index) => {
    const group = level.groups[index];
    return `the ${clueName(group)}${group.kind === "strip" || group.kind === "box" ? "" : " group"}`;
  });
  const rows = lines.filter((line) => line < level.rows).map((line) => line + 1);
  const columns = lines.filter((line) => line >= level.rows).map((line) => line - level.rows + 1);
  const lineNames = Object.entries({ row: rows, column: columns })
    .filter(([, numbers]) => numbers.length)
    .map(([noun, numbers]) => `${noun}${numbers.length > 1 ? "s" : ""} ${listed(numbers)}`);
  const names = [...(groups.length <= 2 ? groupNames : []), ...lineNames];
  return listed(names) || (cells.length === 1 ? cellName(level, cells[0]) : "the lit cells");
}

/** The first strength, `nudge`, says where to look. The second, `steps`, gives the reasons. */
export function explainHint(level, entries, marks, hint) {
  if (hint.kind === "wrong-answer") return explainMistake(level, hint);
  const board = readBoard(level, entries, marks);
  const steps = hint.moves.length ? explainMoves(level, board, hint) : [explainSingle(level, board, hint)];
  const { title, groups, lines, cells, context } = steps[0];
  const place = { groups, lines, cells: groups.length + lines.length ? [] : cells };
  const opening = hint.moves.length > 1 ? `The nearest digit is ${hint.moves.length} moves away. Start with` : "Look at";
  return { nudge: makeFrame({ ...place, context, title, text: `${opening} ${placeName(level, place)}.` }), steps };
}

function explainMistake(level, { cell, digit }) {
  const title = "A slip";
  const place = placeOf(layoutOf(level).houses.find(({ cells }) => cells.includes(cell)));
  const text = `The ${digit} in ${cellName(level, cell)} is wrong.`;
  return {
    nudge: makeFrame({ ...place, title, text: `A digit in ${placeName(level, place)} is wrong.` }),
    steps: [makeFrame({ title, text, target: cell, wrong: cell })],
  };
}

const placeOf = ({ group, line }) => ({ groups: group < 0 ? [] : [group], lines: line < 0 ? [] : [line], cells: [] });

function explainSingle(level, { answers, candidates }, hint) {
  const { kind, cell, digit } = hint;
  const frame = makeFrame({ ...placeOf(hint), cells: [cell], title: titleOf(kind), target: cell });
  const [name, where] = [cellName(level, cell), placeName(level, frame)];
  const { peers } = layoutOf(level);
  if (kind === "naked-single") {
    const notesHelp = unseenDigits(level, answers, cell).length > 1;
    frame.context = peers[cell];
    frame.text = `The digits that ${name} can see${notesHelp ? ", and your notes," : ""} rule out all but one.`;
  } else if (kind === "hidden-single") {
    const empty = evidenceOf(level, frame).filter((other) => !answers[other]);
    frame.context = empty.flatMap((other) => peers[other]).filter((other) => answers[other] === digit);
    frame.text = `${capitalised(where)} needs ${digit === 8 ? "an" : "a"} ${digit}, and only ${name} can still take it.`;
  } else {
    const group = level.groups[hint.group];
    const held = group.cells.map((other) => answers[other]).filter(Boolean);
    frame.text = `${capitalised(where)} has ${listed(held) || "just one cell"}, so ${name} must make up the rest.`;
    // Two digits can be the same distance from another, and then it matters that one is gone.
    if (group.kind === "difference" || group.kind === "quotient") {
      frame.candidates.set(cell, candidates[cell]);
      frame.text = `${capitalised(where)} has ${held}, and only one digit left for ${name} goes with it.`;
    }
  }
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
