import { textFileOf } from "../core/languages";

/** A text by its key, with its slots unfilled. */
export type Texts = (this: void, key: string) => string | undefined;

/** The files are not in `filelist.xml`, or the game would parse all thirteen at every start. */
export function readTexts(modFolder: string, language: string): Texts {
  const pack = XElement.Parse(File.Read(`${modFolder}/Texts/${textFileOf(language)}`));
  return (key) => pack.Element(XName.Get(`crewswap.${key}`))?.Value;
}
