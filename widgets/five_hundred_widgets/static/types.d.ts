// What the scripts ask of their hosts. The shapes of scenes are made from the Python, by
// `npm run check`, in scenes.d.ts.

import type { AboutBar, AboutBoard, Button, Field, Frame, PickerScene, Term } from "./scenes";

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

/** Written here, because the schemas that make the other types cannot hold its `contents`. */
export interface Block {
  kind: string;
  contents: (string | Button | Field | Frame | Block)[];
  details?: object;
}

/** A plain frame, such as a confirmation, has no `body` or `screen`. */
export type DocumentScene = BoardScene & {
  body?: Block;
  screen?: string;
  said: string[];
  troubles?: string[];
  takes_files?: boolean;
};
