// What Python's `/page` routes answer.

export interface Turn {
  name: string;
  layer: number;
  quarters: number;
  count: number;
  weight: number;
  millis: number | null;
  words: string;
}
export interface Scene {
  title: string;
  text: string;
  turns: Turn[];
  lit: number[] | null;
  /** The pieces that get an arrow, each by its stickers. */
  follows: number[][];
  is_faulted: boolean;
  walk: { route: number[]; locked: number[][] } | null;
}
export interface Playback {
  colors: string;
  scenes: Scene[];
  times?: number[] | null;
}
export interface Way extends Playback {
  label: string;
  moves: string;
}
export interface CrossMove {
  move: string;
  turns: number;
  needed: number;
  lost: number;
}
/** A solution, a review or the ways on. */
export interface Answer extends Playback {
  headline?: string;
  notes: string[];
  ways?: Way[];
  scramble?: string | null;
  solution?: string;
  needed?: number;
  again?: { label: string; drill: Drill }[];
  moves?: CrossMove[];
}
export interface Shuffle {
  scramble: string;
  colors: string;
}
export interface Solve {
  key: string | null;
  time: string;
  at: number | null;
  splits: string[];
  session?: string;
  number?: number;
  date: string;
  scramble: string;
  millis: number | null;
  penalty: number;
  dnf: boolean;
  comment: string;
  moves: string;
  source: string;
  event: string;
  /** In a session's list: the event's usual one, and the ao12. */
  averages?: string[];
}
/** Some solves in a row, and the text to post. */
export interface Average {
  heading: string;
  times: string[];
  text: string;
}
export interface Session {
  session: string;
  /** Each with its event. */
  sessions: [string, string][];
  settings: Record<string, string>;
  count: number;
  figures: { name: string; current: string; best: string; is_new: boolean }[];
  mean: string;
  outlook: string;
  round: Average | null;
  solves: Solve[];
  chosen: Solve | null;
  warning: string;
}
/** The fields of a drill's address. */
export type Drill = Record<string, string | null>;
export interface Picture {
  colors: string;
  view: string;
}
export interface Listed {
  name: string;
  title: string;
  odds: string;
  picture: Picture;
  cue: string;
  algorithms: string[];
  own: boolean;
  /** Algorithms, each with the slots that it needs open. */
  shortcuts: string[][];
}
export interface Sheet {
  note: string;
  chosen: string[];
  groups: { name: string; title: string; names: string[]; cases: Listed[] }[];
}
export interface Case extends Listed {
  setup: string[];
  /** Moves in its algorithm, and which fingers make them. */
  fingering: string[][];
  playback: Way;
}
export interface Step {
  name: string;
  title: string;
  state: string;
  standing: string;
  saves: string;
  mark: string;
  today: string;
  points: { text: string; moves: string; picture: Picture | null; finger: number | null }[];
  set: string | null;
  drill: Drill;
}
export interface Course {
  lesson: Answer | null;
  steps: Step[];
  current: string;
  finished: string;
}
export interface Trend {
  title: string;
  points: { at: number; value: number; text: string; solve: Solve }[];
  low: string;
  high: string;
}
export interface StagePart {
  name: string;
  seconds: number;
  stopped: number;
}
/** `since` is in seconds of its solve, and `at` in turns of its review. */
export interface Stop {
  text: string;
  since: number;
  seconds: number;
  at: number;
}
export interface Report {
  summary: string;
  is_empty: boolean;
  goal: string;
  /** The whole plan. */
  start: Drill;
  plan: { text: string; minutes: number; note: string; drill: Drill }[];
  effects: string[];
  advice: { gain: string; text: string; drill: Drill; example: string; solve: Solve | null }[];
  times: string[];
  basis: string;
  trend: Trend | null;
  bests: Trend | null;
  histogram: { title: string; bars: [string, number][]; spread: string } | null;
  stages: string[][];
  bars: { title: string; parts: StagePart[] }[];
  latest: { solve: Solve; parts: StagePart[]; stops: Stop[] } | null;
  lines: { name: string; means: number[] }[];
  kind: { session: string | null; event: string; method: string };
  cases: { name: string; text: string; picture: Picture; drill: Drill }[];
  averages: string[][];
  slow: { text: string; scramble: string; cross: string }[];
  solves: Solve[];
}
export interface Progress {
  report: Report;
  questions?: [string, string[]][];
  event: string;
  /** Those with solves, each with its event. */
  sessions: [string, string][];
  /** Unix seconds, each with the solves and drills of its quarter hour. */
  calendar: [number, number][];
  /** Those that can be undone, the latest first. */
  changes?: { id: number; title: string; at: number }[];
  count?: number;
  drills?: string;
  tables?: [string, string[], string[][]][];
  warning?: string;
}
export interface Loaded {
  message: string;
  warnings: string[];
  sessions: [string, number][];
  /** The one to go on in. */
  session: string | null;
  /** The change that this is, unless it changes nothing. */
  undo: number | null;
  is_export: boolean;
}
export interface Lesson extends Playback {
  step: number;
  steps: number;
  title: string;
  terms: string;
  look: string;
  hold: string;
  do: string;
  see: string;
  why: string;
  runs: { title: string; turns: Turn[]; times: number }[];
}
export interface Slip {
  place?: number;
  question?: string;
  hold?: string;
  colors?: string;
  guess?: { colors: string; state: string; slips: string; step: number; words: string } | null;
}
export interface Exercise {
  title: string;
  scramble: string;
  rotation: string;
  hold: string;
  colors: string;
  lit: number[] | null;
  hints: string[];
  more_hints: boolean;
  has_hints: boolean;
  /** To draw on the cube, with the sticker that a finger starts on. */
  turn: string;
  finger: number | null;
  /** How the cube must be before the scramble. */
  first: string;
  is_setup: boolean;
  picture: Picture | null;
  lesson: (Way & { cue: string }) | null;
  /** The names of cases and their labels, if that is the question. */
  choices: string[][] | null;
  rule: string;
  task: string;
  is_planned: boolean;
  is_timed_only: boolean;
  /** For a smart cube, unless the case is only to be named. */
  smart: { target: string; moves: string; hold: string; solving: string; first: string } | null;
  /** Of the metronome, in a minute; or 0. */
  beat: number;
  is_blind: boolean;
  /** Where a corner and an edge can be, if that is the question. */
  places: string[][][] | null;
  check: string;
  /** The label and the screen of the way out, unless that is to the other drills. */
  leave: string[] | null;
  review: Answer | null;
}
export interface Scan {
  colors: string;
  doubts: number[];
  note: string;
}
export interface Outcome {
  solution: string;
  result: string;
  detail: string;
  passed: boolean;
  /** What is left of it. */
  sitting: string;
  /** The label of the way on; with none, go on at once. */
  onward: string;
  /** The screen to go to, if it is over. */
  end: string;
}

export interface Answers {
  about: object;
  assist: { turns: Turn[]; message: string };
  attempt: Outcome;
  average: { average: Average | null; solves: { key: string; number: number }[] };
  case: Case;
  cases: Sheet;
  course: Course;
  others: { algorithms: string[] };
  sheet: { messages: string[]; undo: number | null };
  download: { name: string; file: Blob; message: string };
  drill: { exercise: Record<string, string | number | null>; chooser: Drill; warning: string };
  exercise: Exercise;
  face: { colors: number[][] | null; same: number[] };
  scan: Scan;
  flat: { grid: string; moves: string };
  game: { colors: string; turns: Turn[]; half_turns: number; ending: string };
  lesson: Lesson;
  load: Loaded;
  painting: object;
  progress: Progress;
  push: { word: string };
  reached: { turns: number | null };
  recap: { splits: string; costliest: string };
  route: { moves: string };
  arrange: { message: string; undo: number | null };
  review: Answer;
  scrambles: { shuffles: Shuffle[] };
  session: Session;
  shuffle: { shuffles: Shuffle[] };
  slip: Slip;
  solve: Answer;
  solves: { solves: Solve[] };
  things: { things: { title: string; text: string; picture: Picture; drill: Drill }[] };
  times: { times: Record<string, { text: string; heat: number }> };
  undo: { question: string; effect: string; message: string; undo: number | null };
}

type Vector = number[];
export interface Geometry {
  solved: string;
  faces: { name: string; word: string; way: string; normal: Vector; above: number }[];
  nodes: { name: string; position: Vector; places: number[] }[];
  edges: string[];
  links: { from: number; to: number; face: string }[];
  layers: { name: string; permutation: number[]; axis: Vector; depths: number[] }[];
  colors: Record<string, { name: string; paint: string }>;
  turns: Record<string, Turn>;
  keys: Record<string, string>;
  /** A solved cube, with each color on the bottom. */
  holds: Record<string, string>;
  levels: Record<"one" | "two" | "any", number[]>;
  ladder: string[];
  ideas: Record<string, string>;
  kinds: Record<string, string[][]>;
  events: { id: string; title: string; attempts: number; is_blind: boolean; is_cube: boolean }[];
  other_events: Record<string, string>;
  /** Whether this install has the scrambles of the other events. */
  has_cubing: boolean;
  methods: Record<string, string>;
  typed_time: string;
  longest_game: number;
  slots: Record<string, string[]>;
  sets: Record<string, string>;
  drills: Record<string, [string, string, number][]>;
  places: Record<string, string>;
  /** The pixels of a picture's longer side, and the guide square's share of its shorter. */
  scanning: { side: number; guide: number };
  largest_file: number;
}
