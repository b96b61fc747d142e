declare module '*.css' {
  /** Only a .shadow.css file has this: its text, for a shadow root. */
  const text: string;
  export default text;
}

/** The Go toolchain's wasm_exec.js. */
declare module 'go:wasm_exec';

// Set by the build.
declare const WORKER_SOURCE: string;
declare const ENGINE_STAMP: string;
