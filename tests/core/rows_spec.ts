import { readRows, rowText } from "../../src/protocol/rows";
import { same } from "../expect";

it("[CL-6] rows are read as they were written", () => {
  same(readRows(rowText(65000, true, false, 0, 3) + rowText(7, false, true, 65535, 0)), [
    { body: 65000, valid: true, home: false, holder: 0, driver: 3 },
    { body: 7, valid: false, home: true, holder: 65535, driver: 0 },
  ]);
  same(readRows(""), []);
});

it("[CL-6] a text that is not whole rows gives none", () => {
  for (const text of ["7 1 0 0 3", "7 1 0 0 ", "7 1 0 0 3 8 ", "x 1 0 0 3 ", "7 1 0 -1 3 ", "7 1 0 0  "])
    same([text, readRows(text) === undefined], [text, true]);
});
