export const ENGLISH = "English";

/** As the game names them. */
export const LANGUAGES = [
  ENGLISH,
  "Brazilian Portuguese",
  "Castilian Spanish",
  "French",
  "German",
  "Japanese",
  "Korean",
  "Latinamerican Spanish",
  "Polish",
  "Russian",
  "Simplified Chinese",
  "Traditional Chinese",
  "Turkish",
];

/** In `Texts`. A client can claim any language, so only these become paths. */
export function textFileOf(language: string): string {
  return `${(LANGUAGES.includes(language) ? language : ENGLISH).split(" ").join("")}.xml`;
}
