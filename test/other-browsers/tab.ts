/** The little that a run needs of a browser's driver. The rest is built on it, the same for every browser. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. It sees nothing but its arguments. */
  run<Result>(script: (...values) => Result, ...values: unknown[]): Promise<Awaited<Result>>;
  /** With the real pointer, so the browser decides what is hit. */
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** A PNG in base64. No check rests on it: on a busy machine, WebKit's driver may never answer. */
  screenshot(): Promise<string>;
}

/** Starts a browser, and hands `atEnd` each thing that has to be stopped, as soon as it is started. */
export type Launch = (atEnd: (stop: () => unknown) => void) => Promise<Tab>;
