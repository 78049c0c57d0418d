// Opens each Kakuro address from standard input in pzpr, writes in its digits, and prints the verdicts.
const fs = require("node:fs");
const pzpr = require("pzpr");

function judge({ address, columns, digits }) {
  const puzzle = new pzpr.Puzzle({ type: "player" }).open(address);
  puzzle.board.cell.each((cell) => {
    // pzpr counts in half cells and leaves out the clue border.
    const digit = digits[((cell.by + 1) / 2) * columns + (cell.bx + 1) / 2];
    if (digit) cell.setAnum(digit);
  });
  return { solved: puzzle.check(true).complete, address: puzzle.getURL() };
}

console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(judge)));
