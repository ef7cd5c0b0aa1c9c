/** @noResolution */
declare module "luacov.runner" {
  export function init(this: void, configuration: string): void;
  export function debug_hook(this: void, event: string, line: number, level: number): void;
}

/** @noResolution */
declare module "luacov.linescanner" {
  interface Scanner {
    /** Whether the line is never counted, and whether it is counted only when it ran. */
    consume(line: string): LuaMultiReturn<[boolean, boolean]>;
  }
  const scanners: { readonly new: (this: unknown) => Scanner };
  export = scanners;
}
