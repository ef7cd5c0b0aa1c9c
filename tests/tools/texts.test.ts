import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { variablesByKey } from "../../tools/build/texts";
import { MOD } from "../../tools/project";
import { attributeOf, childrenOf, readXml } from "../../tools/xml";
import { folderWith, read } from "./harness";

const TEXTS = path.join(MOD, "Texts");
const LANGUAGES = {
  "English.xml": "English",
  "Russian.xml": "Russian",
  "SimplifiedChinese.xml": "Simplified Chinese",
};

/** The keys that a file lacks, adds, or gives other variables than English does. */
function disagreements(file: string): string[] {
  const [english, other] = [variablesByKey("English.xml"), variablesByKey(file)];
  const keys = new Set([...english.keys(), ...other.keys()]);
  return [...keys].filter((key) => english.get(key)?.join() !== other.get(key)?.join());
}

for (const [file, language] of Object.entries(LANGUAGES)) {
  test(`${file} names its language, and has each text once and not empty`, () => {
    const root = readXml(path.join(TEXTS, file));
    const texts = childrenOf(root);
    assert.equal(attributeOf(root, "language"), language);
    assert.equal(new Set(texts.map((text) => text.tagName.toLowerCase())).size, texts.length);
    for (const { tagName, textContent } of texts) {
      assert.match(tagName, /^crewswap\./);
      assert.match(textContent, /\S/, tagName);
    }
  });

  if (language === "English") continue;
  test(`${file} has English's keys, with the same variables`, () => {
    assert.deepEqual(disagreements(file), []);
  });

  test(`a lost key and a renamed variable in ${file} are noticed`, (t) => {
    const spoilt = read(TEXTS, file)
      .replace(/<crewswap\.hint>.*/, "")
      .replace(/(<crewswap\.switch\.done>.*)\[name\]/, "$1[nmae]");
    const copy = path.join(folderWith(t, { [file]: spoilt }), file);
    assert.deepEqual(disagreements(path.relative(TEXTS, copy)).sort(), ["hint", "switch.done"]);
  });
}
