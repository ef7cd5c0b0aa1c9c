// Every item of the crew that has no mark is given a name, as a tag that the game saves with it: its kind and a
// serial number, such as `card12`. Job kits differ between the worlds, so recordings leave these out.

/** `found` is what came from no kit: what a real bot has picked up, and what the game puts inside things. */
export type Kind = "card" | "headset" | "clothes" | "tool" | "found";

/** A mark, or a name. */
export type Thing = number | string;

export function gearTag(kind: Kind, serial: number): string {
  return `gear_${kind}${serial}`;
}

export function nameOfGear(tags: string | undefined): string | undefined {
  return string.match(tags ?? "", "gear_(%w+)")[0];
}

export function kindOf(thing: Thing): Kind | undefined {
  return typeof thing === "string" ? (string.match(thing, "^%a+")[0] as Kind) : undefined;
}
