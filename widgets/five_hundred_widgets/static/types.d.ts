// What the scripts ask of their hosts. The shapes of scenes are made from the Python, by
// `npm run check`, in scenes.d.ts.

import type { AboutBar, AboutBoard, Frame, PickerScene, Term } from "./scenes";

export type * from "./scenes";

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
  script: string;
  styles: string;
  cards: string;
  terms: Term[];
}

export type Send = (message: object) => void;

/** Sets a panel up inside `root`, and returns what draws each scene. */
export type View = (root: HTMLElement, send: Send, signal: AbortSignal) => (scene: any) => void;

/** Every panel's scene counts the messages that it has `heard`, once there has been one. */
export type BoardScene = Frame & AboutBoard & { heard?: number };
export type BarScene = PickerScene & AboutBar;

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
