import type { Lap, Reading } from "../world/view";
import { statics } from "./game";
import { framedRow } from "./view";

type Callback = (this: void, ...values: unknown[]) => unknown;

let calls = 0;
let frames = 0;
let laps: Lap[] | undefined;
let framed = 0;
let controlled = 0;

function counted(value: unknown): unknown {
  if (typeof value !== "function") return value;
  // A tail call, so that the game sees exactly as many results as the mod returned.
  return (a: unknown, b: unknown) => {
    calls += 1;
    return (value as Callback)(a, b);
  };
}

/** Stands in for each way by which a package that loads later can have the game call it, but a control's handlers. */
export function countCalls(): void {
  const globals = _G as unknown as Record<string, Record<string, unknown>>;
  for (const [name, methods] of [
    ["Hook", ["Add", "Patch"]],
    ["Timer", ["Wait"]],
    ["Networking", ["Receive"]],
  ] as const) {
    const real = globals[name] ?? error(`there is no ${name}`);
    const front: Record<string, Callback> = {};
    for (const method of methods)
      front[method] = (...values) => (real[method] as Callback)(...values.map((value) => counted(value)));
    globals[name] = setmetatable(front, { __index: ((_: unknown, key: string) => real[key]) as never });
  }
}

export function lap(what: Lap["what"], body = 0): void {
  // MoonSharp's clock is the wall's.
  laps?.push({ what, body, frame: frames, seconds: os.clock() });
}

export function meterFrame(): void {
  frames += 1;
  if (laps === undefined) return;
  const [row, body] = [framedRow(), statics("Character").Controlled?.ID ?? 0];
  if (row !== framed) lap("framed", row);
  if (body !== controlled) lap("controlled", body);
  [framed, controlled] = [row, body];
}

export function startMeter(): void {
  [calls, frames, laps] = [0, 0, []];
  [framed, controlled] = [framedRow(), statics("Character").Controlled?.ID ?? 0];
}

export function stopMeter(): Reading {
  const reading = { calls, frames, laps: laps ?? [] };
  laps = undefined;
  return reading;
}
