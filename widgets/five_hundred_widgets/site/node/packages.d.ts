// These are installed only for a build, so the type check takes them on trust.

declare module "esbuild-wasm";
declare module "jsdom";
declare module "nanotar";
declare module "node:*";
declare module "pyodide";
declare var process: any;
