// The shapes that the site's page, its worker and its build share.

/** A file of the site, whose name has its hash. */
export interface Asset {
  path: string;
  size: number;
}

export type Assets = Record<
  | "worker"
  | "runtime"
  | "wasm"
  | "standard"
  | "course"
  | "network"
  | "extras"
  | "script"
  | "styles",
  Asset
>;

/** What a page's HTML says of itself. `scenes` are those drawn in it, by the number of the cell. */
export interface PageData {
  assets: Assets;
  rules: string;
  cells: string[];
  scenes: Record<string, any>;
  /** Only on the pages whose first questions are marked before Python has come. */
  markings?: Record<string, Markings>;
}

/** By a card's key, the scene that Python answers it with, and the same for the next press. */
export type Markings = Record<string, { scene: any; then: Markings }>;

/** What Python has to say after a request: see hosts/browser.py. */
export interface News {
  scenes: Record<string, any>;
  for_storage: object[];
}

/** What Python needs of a page to open it. */
export interface PythonPage {
  cells: string[];
  rules: string;
  first_seed: string;
}

export type Request =
  { open: PythonPage & { stored: object } } | { deliver: { to: number; message: object } };

export type Ask = (request: Request) => void;

/** The presses `held` for a cell's output, and the scene on which the first was made. */
export interface Unrecorded {
  release: string;
  page: PythonPage;
  cell: string;
  asked: any;
  held: object[] | null;
}

/** What early.js leaves for the rest. */
export interface Early {
  pressed: HTMLElement | null;
  base: string;
  visitor(): "new" | "returning" | "own-rules";
  trouble(cause: string): void;
  progress(fraction: number): void;
}

declare global {
  var fiveHundred: Early;
  /** The glossary, which the build puts in. */
  var GLOSSARY: import("../../static/types").Term[];
  /** By its path, the hash of each of the site's files. The build puts it in the service worker. */
  var RELEASE: Record<string, string>;
}
