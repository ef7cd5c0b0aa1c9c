import { MOD_FOLDER, readReal } from "../../fakes/disk";
import { parseXml } from "../../fakes/xml";

interface Template {
  readonly key: string;
  /** The text around the slots, so one more than there are of those. */
  readonly pieces: readonly string[];
  readonly slots: readonly string[];
}

const LANGUAGES = [
  ["English", ""],
  ["Russian", "ru:"],
  ["SimplifiedChinese", "zh:"],
] as const;

let known: Template[] | undefined;

function templates(): Template[] {
  known ??= LANGUAGES.flatMap(([file, prefix]) =>
    parseXml(readReal(`${MOD_FOLDER}/Texts/${file}.xml`)).children.map(({ name, Value }): Template => {
      const [start = "", ...rest] = Value.split("[");
      const parts = rest.map((part) => part.split("]"));
      const pieces = [start, ...parts.map((part) => part[1] ?? "")];
      return {
        key: prefix + name.substring("crewswap.".length),
        pieces,
        slots: parts.map((part) => part[0] ?? ""),
      };
    }),
  );
  return known;
}

/** What fills the template's slots, if it is the template of this text. */
function valuesIn(text: string, { pieces, slots }: Template): string[] | undefined {
  const [first = "", last = ""] = [pieces[0], pieces[slots.length]];
  if (!text.startsWith(first)) return undefined;
  if (slots.length === 0) return text === first ? [] : undefined;
  if (last !== "" && !text.endsWith(last)) return undefined;
  const values: string[] = [];
  let at = first.length;
  for (const index of $range(1, slots.length)) {
    const piece = pieces[index] ?? "";
    const end = index === slots.length ? text.length - last.length : text.indexOf(piece, at);
    if (end < at) return undefined;
    values.push(`${slots[index - 1]}=${text.substring(at, end)}`);
    at = end + piece.length;
  }
  return values;
}

function asKey(text: string, isCommand = false): string {
  let [best, bestLength] = [text, 0];
  for (const template of templates()) {
    // That one is almost all slots, and would fit any line.
    const values =
      isCommand || !template.key.endsWith("lookup.candidate") ? valuesIn(text, template) : undefined;
    const length = values === undefined ? 0 : template.pieces.join("").length;
    if (values !== undefined && length > bestLength)
      [best, bestLength] = [`<${[template.key, ...values.sort()].join(" ")}>`, length];
  }
  return best;
}

/** A line with each of the mod's texts in it as `<key slot=value>`, so that rewording one changes no recording. */
export function withKeys(line: string): string {
  const isListed = (string.find(line, "^%d+%. ")[0] as number | undefined) !== undefined;
  const isHelp = line.startsWith("!swap ") || line.startsWith("crewswap ");
  const colon = isListed ? line.indexOf("): ") + 1 : line.indexOf(": ");
  if (colon <= 0 || !(isListed || isHelp)) return asKey(line, isHelp);
  const rest = line.substring(colon + 2);
  return (
    line.substring(0, colon + 2) + (isHelp ? [rest] : rest.split(", ")).map((part) => asKey(part)).join(", ")
  );
}
