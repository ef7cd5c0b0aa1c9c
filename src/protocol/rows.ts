// Rows travel as text, since each call of the game's writer costs as much as making a whole row.

import { wholeNumber } from "../core/text";

/** In `holder` and `driver`, where any other number is a client's session id. */
export const NOBODY = 0;
export const SOMEONE_OFFLINE = 65535;

/** What clients know of one body. */
export interface Row {
  readonly body: number;
  /** False for a body that has left the crew or sits on the bench. */
  readonly valid: boolean;
  readonly home: boolean;
  readonly holder: number;
  readonly driver: number;
}

/** Five numbers, each followed by a space. Several rows simply follow each other. */
export function rowText(body: number, valid: boolean, home: boolean, holder: number, driver: number): string {
  return table.concat([body, valid ? 1 : 0, home ? 1 : 0, holder, driver, ""], " ");
}

/** Nothing, unless the text is whole rows. */
export function readRows(text: string): Row[] | undefined {
  const cells = text.split(" ");
  const rows: Row[] = [];
  if (cells.pop() !== "" || cells.length % 5 !== 0) return undefined;
  for (const start of $range(0, cells.length - 1, 5)) {
    const cell = (offset: number): number | undefined => wholeNumber(cells[start + offset] ?? "");
    const [body, holder, driver] = [cell(0), cell(3), cell(4)];
    if (body === undefined || holder === undefined || driver === undefined) return undefined;
    rows.push({ body, valid: cells[start + 1] === "1", home: cells[start + 2] === "1", holder, driver });
  }
  return rows;
}
