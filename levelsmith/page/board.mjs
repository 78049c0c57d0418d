// Draws a level: the groups as SVG shapes, and over them a grid of cells.

import { animate, byId, element, setClasses, shape } from "./dom.mjs";
import { outlinePath } from "./outline.mjs";
import { brokenRules, cellName, columnOf, layoutOf, lineCells, range, rowOf } from "./rules.mjs";

const TINTS = 6;

export class Board {
  constructor(level) {
    this.level = level;
    this.cells = range(level.rows * level.columns).map(() => element("div", "cell blocked"));
    this.drawn = [];
    for (const cell of layoutOf(level).open) {
      const node = this.cells[cell];
      node.className = "cell open";
      node.id = `cell-${cell}`;
      node.dataset.cell = cell;
      node.append(element("span", "digit"), element("span", "marks"));
    }
    for (const node of this.cells) node.setAttribute("role", "gridcell");
    this.clues = level.groups.map((group) => this.addClue(group));
    this.shapes = level.groups.map((group) => this.groupShape(group));
    this.rowNumbers = range(level.rows, 1).map((number) => element("span", "", number));
    this.columnNumbers = range(level.columns, 1).map((number) => element("span", "", number));
    this.mount();
  }

  addClue({ kind, cells, label, across }) {
    const clue = element("span", "clue", label);
    const first = Math.min(...cells);
    if (kind === "strip") {
      const host = this.cells[first - (across ? 1 : this.level.columns)];
      clue.classList.add(across ? "across" : "down");
      host.classList.add("split");
      host.append(clue);
    } else if (kind !== "equals" && kind !== "box") {
      this.cells[first].append(clue);
    }
    return clue;
  }

  groupShape({ kind, cells, color }) {
    const [inset, radius] = { box: [0, 0.02], strip: [0.02, 0.12] }[kind] ?? [0.045, 0.17];
    const d = outlinePath(cells, this.level.columns, inset, radius);
    return shape("path", { d, class: `group ${kind} tint-${Math.abs(color ?? 0) % TINTS}` });
  }

  mount() {
    const { rows, columns, game } = this.level;
    const shapes = shape("svg", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true });
    shapes.append(...this.shapes);
    const lines = range(rows).map((row) => element("div", "row", ...this.cells.slice(row * columns, (row + 1) * columns)));
    for (const line of lines) line.setAttribute("role", "row");
    byId("board").replaceChildren(shapes, ...lines);
    byId("board").className = game;
    byId("board").style.setProperty("--marks-across", Math.max(3, Math.ceil(this.level.digits / 2)));
    byId("row-numbers").replaceChildren(...this.rowNumbers);
    byId("column-numbers").replaceChildren(...this.columnNumbers);
  }

  /** Show the game, with either the selected cell or one frame of a hint. */
  draw(game, { selected, checking, frame }) {
    const { level } = this;
    const { open, peers, groupsAt } = layoutOf(level);
    const broken = checking === "off" ? { cells: [], groups: [] } : brokenRules(level, game.entries);
    const wrong = new Set([...broken.cells, ...(checking === "answers" ? game.wrongCells : [])]);
    const chosen = frame || game.solved ? -1 : selected;
    const evidence = new Set(frame ? evidenceOf(level, frame) : []);

    for (const cell of open) {
      const supposed = frame?.supposed.get(cell);
      setClasses(this.cells[cell], {
        given: game.givens.has(cell),
        selected: cell === chosen,
        peer: peers[chosen]?.includes(cell),
        twin: game.entries[cell] && game.entries[cell] === game.entries[chosen],
        wrong: wrong.has(cell) || frame?.wrong === cell,
        veiled: frame && !evidence.has(cell) && !frame.context.includes(cell),
        cited: frame?.cells.includes(cell),
        target: frame?.target === cell,
        supposed,
      });
      const shown = frame?.candidates.get(cell);
      const digit = supposed ?? (shown ? 0 : game.entries[cell]);
      const marks = digit ? [] : (shown ?? game.visibleMarks(cell));
      this.fill(cell, digit, marks, frame?.struck.get(cell) ?? [], game.entries[chosen]);
    }
    level.groups.forEach(({ cells }, index) => {
      const classes = {
        active: groupsAt[chosen]?.includes(index),
        cited: frame?.groups.includes(index),
        broken: broken.groups.includes(index),
        filled: cells.every((cell) => game.entries[cell]),
      };
      setClasses(this.clues[index], classes);
      setClasses(this.shapes[index], classes);
    });
    this.number(frame, [...evidence]);
    if (chosen >= 0) byId("board").setAttribute("aria-activedescendant", `cell-${chosen}`);
  }

  fill(cell, digit, marks, struck, twin) {
    const look = `${digit}|${marks}|${struck}|${marks.includes(twin) && twin}`;
    if (this.drawn[cell] === look) return;
    this.drawn[cell] = look;
    const [digitNode, marksNode] = this.cells[cell].children;
    digitNode.textContent = digit || "";
    marksNode.replaceChildren(
      ...marks.map((mark) => element(struck.includes(mark) ? "s" : mark === twin ? "b" : "span", `mark-${mark}`, mark)),
    );
    const clues = layoutOf(this.level).groupsAt[cell].map((index) => clueName(this.level.groups[index]));
    const holds = digit || (marks.length ? `notes ${marks.join(" ")}` : "empty");
    this.cells[cell].setAttribute("aria-label", [cellName(this.level, cell), holds, ...clues].join(", "));
  }

  /** Hints name cells as r1c1, so the rows and columns are numbered while one is up. */
  number(frame, evidence) {
    byId("scroller").classList.toggle("numbered", Boolean(frame));
    const light = (numbers, placeOf) => {
      const places = new Set(evidence.map((cell) => placeOf(this.level, cell)));
      numbers.forEach((node, place) => node.classList.toggle("cited", places.has(place)));
    };
    light(this.rowNumbers, rowOf);
    light(this.columnNumbers, columnOf);
  }

  animate(cell, motion, delay) {
    animate(this.cells[cell].firstChild, motion, delay);
  }

  celebrate() {
    const { level } = this;
    const pace = 700 / (level.rows + level.columns);
    for (const cell of layoutOf(level).open) {
      this.animate(cell, "cheer", (rowOf(level, cell) + columnOf(level, cell)) * pace);
    }
  }
}

export function clueName({ kind, label, across }) {
  if (kind === "strip") return `${label} ${across ? "across" : "down"}`;
  return { box: "box", equals: "given" }[kind] ?? label;
}

/** Every cell that a frame of a hint speaks of. */
export function evidenceOf(level, frame) {
  return [
    ...frame.cells,
    ...frame.groups.flatMap((index) => level.groups[index].cells),
    ...frame.lines.flatMap((line) => lineCells(level, line)),
    ...frame.struck.keys(),
    ...frame.supposed.keys(),
    ...(frame.target >= 0 ? [frame.target] : []),
  ];
}
