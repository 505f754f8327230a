// Times PathFinding.js from the matrix on standard input to the path, with the faster of its
// A* and its breadth-first search.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { AStarFinder, BreadthFirstFinder, Grid } = createRequire(import.meta.url)("pathfinding");
const matrix = JSON.parse(readFileSync(0, "utf8"));
const last = matrix.length - 1;

let best = { seconds: Infinity, steps: 0 };
for (let round = 0; round < 5; round++) {
  for (const Finder of [AStarFinder, BreadthFirstFinder]) {
    const began = performance.now();
    const path = new Finder().findPath(0, 0, last, last, new Grid(matrix));
    const seconds = (performance.now() - began) / 1000;
    if (seconds < best.seconds) best = { seconds, steps: path.length - 1 };
  }
}
console.log(JSON.stringify(best));
