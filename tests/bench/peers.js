// Times one npm peer on the inputs given as JSON on stdin. Prints [seconds, moves] a solve.
const name = process.argv[2];
const peer = require(name);
const solve = {
  "cube-solver": (scramble) => peer.solve(scramble, "cross"),
  "rubiks-cube-solver": (state) => (peer.default ?? peer)(state),
}[name];

const inputs = JSON.parse(require("fs").readFileSync(0, "utf8"));
solve(inputs[0]);
const start = performance.now();
const moves = inputs.map((input) => solve(input).split(" ").filter(Boolean).length);
const seconds = (performance.now() - start) / 1000;
console.log(JSON.stringify([seconds, moves.reduce((a, b) => a + b)].map((x) => x / inputs.length)));
