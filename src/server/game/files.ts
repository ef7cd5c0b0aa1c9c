/** A reader never sees half of the file: it is the old one until the move. */
export function writeWhole(path: string, text: string): void {
  File.Write(`${path}.tmp`, text);
  File.Move(`${path}.tmp`, path);
}
