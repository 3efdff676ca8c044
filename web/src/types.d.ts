// What the page's scripts get from outside: the Rust side, and miniquad's own script.

type Failure = "wasm" | "webgl" | "download" | "crash";

/** `Control` in src/view/mirror.rs. */
interface Control {
  id: string;
  role: "button" | "hold" | "slider" | "pad" | "field" | "editor" | "text" | "alert" | "status";
  label: string;
  rect: [left: number, top: number, width: number, height: number];
  value: string;
  help: string;
  pressed: boolean | null;
  opens: boolean;
  stops: [stop: number, last: number];
  digits_only: boolean;
  read_only: boolean;
  marks: Mark[];
  lit_lines: number[] | null;
  shows_words: boolean;
  in_overlay: boolean;
}

interface Mark {
  text: string;
  tone: "keyword" | "number" | "time" | "comment" | null;
  underlined: boolean;
}

/** `Mirror` in src/view/mirror.rs. */
interface Mirror {
  controls: Control[];
  overlay: string | null;
  zoom: number;
  dark: boolean;
  keys: string[];
}

/** `Summary` in src/export/summary.rs. */
interface Summary {
  title: string;
  question: string;
  columns: string[];
  rows: string[][];
  verdicts: string[];
}

/** `CourseReport` in src/session/host.rs, which has the next as well. */
interface CourseReport {
  score: number;
  is_complete: boolean;
  suspended: string | null;
  answer: Interaction | null;
  is_urgent: boolean;
}

interface Interaction {
  id: string;
  kind: string;
  response: string;
  result: string;
}

/** What a course system offers a SCORM 1.2 package. */
interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(field: string): unknown;
  LMSSetValue(field: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

/** The codes of the languages other than English. The packer puts this before embed.js. */
declare const TRANSLATIONS: string[];

/** How the app or a figure speaks to the element that holds it. */
type Tell = (kind: string, details: Record<string, unknown>) => void;

/** What the element holds. */
interface Guest {
  node: HTMLElement;
  command(name: string, pairs?: string): void;
  remove(): void;
}

/** `Mark` in src/export/marks.rs. */
type FigureMark = [kind: string, colour: number, width: number, numbers: number[], words: string];

interface FigureRequest {
  id: number;
  /** For an engine that does not know the id. */
  link: string;
  commands: [name: string, text: string][];
  width: number;
  page: number | undefined;
  reducesMotion: boolean;
}

/** `Frame` in src/feature/figure/player.rs, which has the next two as well. */
interface FigureFrame {
  height: number | null;
  marks: FigureMark[];
  playing: boolean;
  busy: boolean;
  dark: boolean;
  background: number | null;
  status: FigureStatus | null;
}

interface FigureStatus {
  link: string;
  whole_app: string;
  language: string;
  description: string;
  words: string[];
  moves: boolean;
  controls: FigureControl[];
  problems: string[];
  result: { lanes: object } | null;
}

interface FigureControl {
  key: string;
  label: string;
  value: string;
  stops: [stop: number, last: number];
  options: string[];
}

/** Queues an event for the app: `send` in src/platform/web.rs. */
type Send = (kind: string, target?: string, text?: string, bytes?: Uint8Array) => void;

/** A script's text, for JSON, or the app's postcard, for postcard. Null only has the checker warm up. */
type Question = string | Uint8Array | null;
/** A fault gives nothing. */
type Check = (task: { wasm: WebAssembly.Module; question: Question }) => Promise<string | Uint8Array | undefined>;

interface MiniquadExports {
  memory: WebAssembly.Memory;
  frame(): void;
  resize(width: number, height: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(dx: number, dy: number): void;
}

interface Window {
  API?: ScormApi;
  showFailure(kind: Failure, cause?: string): void;
  showLanguage(code: string): boolean;
  /** The link that the app is working on, which the address bar may not have yet. */
  heldLink?: string;
  /** Whether the app's script has arrived. */
  hasScript?: boolean;
  timestepLab: { run(link?: string): object; diagnose(text?: string): Promise<object> };
  /** Set by checker.js, where it cannot be a worker. */
  checkInPage: Check;
  // miniquad's globals.
  importObject: { env: Record<string, Function> };
  plugins: object[];
  register_plugins(plugins: object[]): void;
  init_plugins(plugins: object[]): void;
  wasm_memory: WebAssembly.Memory;
  wasm_exports: MiniquadExports;
}

/** What wasm-bindgen generates from src/platform/web.rs. */
declare module "bindings" {
  export function init(source: { module_or_path: BufferSource | WebAssembly.Module }): Promise<MiniquadExports>;
  export function start(page: object, address: string, origin: string): void;
  export function run(address: string): string;
  export function commandFigure(surface: object, command: string, text: string): string | undefined;
  export function zipPackage(title: string, page: Uint8Array, deflated: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
  export function drawFigure(surface: object): string;
  export function send(kind: string, target: string, text: string, bytes?: Uint8Array): void;
}

/** What wasm-bindgen generates from web/checker. */
declare module "checker-bindings" {
  export function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function warm_up(): void;
  export function answer(submission: Uint8Array): Uint8Array | undefined;
  export function diagnose(text: string): string;
}
