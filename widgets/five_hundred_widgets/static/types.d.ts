// The shapes that Python sends (see each panel's `compose`), for the type check.

/** All that a panel asks of its host. hosts/interface.py is Python's half. */
export interface Channel {
  scene(): any;
  onScene(listener: () => void): void;
  send: Send;
}

/** All that storage.js asks of its host. `base` is the path that the course is served under. */
export interface StorageChannel {
  base: string;
  onMessage(listener: (message: any) => void): void;
  send: Send;
}

/** Stored text by its key. In a change, null removes the item. */
export type Items = Record<string, string | null>;

/** An anywidget's model. */
export interface Model {
  get(name: string): any;
  on(event: string, listener: (...details: any[]) => void): void;
  off(event: string, listener: (...details: any[]) => void): void;
  send(message: object): void;
  widget_manager: any;
}

export interface Context {
  model: Model;
  el: HTMLElement;
  signal: AbortSignal;
  host: {
    getWidget(
      reference: string,
    ): Promise<{ exports: { main: Promise<typeof import("./jupyter_host.js")> } }>;
  };
}

export interface LibraryContents {
  modules: Record<string, string>;
  styles: string;
  cards: string;
  terms: Term[];
}

export type Send = (message: object) => void;

/** Sets a panel up inside `root`, and returns what draws each scene. */
export type View = (root: HTMLElement, send: Send, signal: AbortSignal) => (scene: any) => void;

export interface Tile {
  card?: string;
  name?: string;
  text?: string;
  pile?: number;
  key?: string;
  above?: string;
  below?: string;
  mark?: "right" | "wrong" | "missed" | "lit" | "dim";
  tag?: string;
  chosen?: boolean;
  starts_line?: boolean;
  height?: number;
  words?: string;
  meaning?: string;
  badge?: { text: string; tone: "best" | "fine" | "bad" };
  spoken?: string;
  folded?: boolean;
}

export interface Place {
  name: string;
  role: string;
  cards: Tile[];
  face_down: number;
  played: Tile | null;
  call: Tile | null;
  won: number;
  to_act: boolean;
}

export interface Pile {
  label: string;
  tricks: number;
}

export interface Felt {
  places: Place[];
  contract: string;
  made: number;
  needed: number;
  piles: Pile[];
  middle: Row | null;
}

export interface Chart {
  summary: string;
  lines: { name: string; values: (number | null)[] }[];
  marked: number | null;
  threshold: number | null;
  threshold_label: string;
  low: number | null;
  high: number | null;
  ends: string[];
}

export interface SidePanel {
  title: string;
  rows: Row[];
  table: string[][];
  chart: Chart | null;
  lines: string[];
  leading: boolean;
}

export interface Row {
  layout: string;
  tiles: Tile[];
  label: string;
}

export interface Note {
  headline: string;
  lines: string[];
  picture: Row | null;
  tone: string;
  trap: string;
}

export interface Meter {
  filled: number;
  of: number;
  label: string;
}

export interface BoardScene {
  name: string;
  turn: number;
  heard?: number;
  title: string;
  facts: string[];
  rows: Row[];
  note: Note | null;
  buttons: { key: string; label: string; main: boolean; enabled: boolean; file: boolean }[];
  meter: Meter | null;
  settled: boolean;
  unfinished: boolean;
  lacking: boolean;
  other_rules: string;
  longest_typed: number;
  count: string;
  links: Link[];
  wait: number;
  table: string[][];
  comparison: string[][];
  share: string;
  chart: [string, number[]][];
  chart_goal: number;
  marked_sheet: MarkedSheet | null;
  felt: Felt | null;
  panels: SidePanel[];
  limit: number;
}

export interface Chooser {
  label: string;
  options: [string, string][];
  chosen: string;
}

export interface MarkedSheet {
  columns: Chooser[];
  rows: string[][];
  others: Chooser[];
}

export interface Link {
  href: string;
  label: string;
  main?: boolean;
}

export interface Term {
  word: string;
  meaning: string;
  forms: string[];
}

/** What the learner's rules change in the Markdown, and the terms that they give another meaning. */
export interface OwnWords {
  swaps: Record<string, string>;
  terms: Term[];
}

export interface ContentsScene {
  lead: string;
  next: Link;
  parts: {
    title: string;
    open: boolean;
    rows: {
      href: string;
      mark: string;
      title: string;
      minutes: number;
      skipped: boolean;
      done: boolean;
      next: boolean;
    }[];
  }[];
  short_cuts: { href: string; title: string; blurb: string }[];
  for_players: Link[];
  from_teacher: ContentsScene["short_cuts"];
  plays: boolean;
  extras: Link[];
  skills: (Meter & { title: string })[];
  watch: string[];
  reminder: string;
}

export interface EndingScene {
  title: string;
  cards: string;
  parts: { heading: string; lines: string[]; ticked: boolean }[];
  links: Link[];
}

export interface KeepingScene {
  said: string;
  question: string;
  boxes: { label: string; words: string }[];
  choices: string[];
  /** The choice that asks for a file. */
  takes_file: string;
  /** A link to `name` makes the `linked` choice. */
  name: string;
  linked: string;
  opened: boolean;
  turn: number;
  limit: number;
}

export interface PickerScene {
  preset: string;
  label: string;
  presets: string[][];
  questions: {
    switch: string;
    asks: string;
    answers: string[];
    chosen: number;
    folded_under: string;
    also: string;
  }[];
  differences: string;
  query: string;
  longest_seed: number;
}

export interface BarScene extends PickerScene {
  home: string;
  review: string;
  play: string;
  pad: string;
  for_players: Link[];
  learners: { id: string; name: string; current: boolean }[];
  opened: boolean;
  own_words: OwnWords;
  notices: string[];
  from_link: string;
  aside: string;
  not_for_here: string;
}

export interface SheetScene {
  title: string;
  sections: { heading: string; lines: string[]; table: string[][]; picture: Row | null }[];
}

/** What every screen of the teacher's page has. */
export interface ClassScene {
  screen: string;
  class_title: string;
  on_server: boolean;
  locked: string;
  troubles: string[];
  said: string[];
  wait: number;
  limit: number;
  heard?: number;
}

export interface ClassOverview extends ClassScene {
  headings: string[];
  learners: {
    id: string;
    nickname: string;
    stuck_on: string;
    answers: number;
    cells: [stage: string, shaky: boolean][];
  }[];
  beliefs: { id: string; words: string; holders: number }[];
  work: { name: string; title: string; finished: number }[];
  most_missed: { question: BoardScene; missers: number } | null;
  sharers: { words: string; ask: string; id: string; into: string }[];
  join: { link: string; qr: string; local: boolean } | null;
}

export interface ClassLearner extends ClassScene {
  id: string;
  nickname: string;
  summary: string;
  stuck_on: string;
  beliefs: { id: string; words: string }[];
  misses: BoardScene[];
  newer: number | null;
  older: number | null;
  code: string;
}

export interface ClassNewLink extends ClassScene {
  share: string;
}

export interface ClassExample extends ClassScene {
  id: string;
  number: number;
  revealed: boolean;
  question: BoardScene;
}

export interface ClassSetting extends ClassScene {
  lessons: string[];
  quiz_length: number;
  most_deals: number;
}

export interface ClassWork extends ClassScene {
  name: string;
  title: string;
  rules: string;
  is_set: boolean;
  table: string[][];
  key: string;
  share: string;
}

export interface ClassWorksheet extends ClassScene {
  lessons: string[];
  lesson: number;
  seed: string;
  title: string;
  edition: string;
  lacking: string;
  questions: (BoardScene & { how: string })[];
  key: { answer: string; why: string[]; traps: string[] }[];
}

export interface ClassScoreSheet extends ClassScene {
  title: string;
  table: string[][];
  values: string[][];
  lines: string[];
}
