import type { Instrument } from "../world/instrument";
import { patch } from "./game";

export function crashAt(instrument: Instrument, nth: number): void {
  // The process ends on the spot, and what the game has open is not flushed.
  instrument.crashAt(nth, () => os.exit(9));
  // The character file has been written; and the first of the files inside the `.save`.
  let packed = 0;
  patch("MultiPlayerCampaign", "Save", "After", () => {
    packed = 0;
    instrument.passWrite();
  });
  patch("SaveUtil", "CompressFile", "After", () => {
    packed += 1;
    if (packed === 1) instrument.passWrite();
  });
}
