import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ENGLISH, LANGUAGES, textFileOf } from "../../src/core/languages.ts";
import { MOD } from "../../tools/project.ts";
import { attributeOf, childrenOf, parseXml, readXml } from "../../tools/xml.ts";
import type { Element } from "../../tools/xml.ts";
import { read } from "./harness.ts";

const TEXTS = path.join(MOD, "Texts");
const VARIABLE = /\[\w+\]/g;

type Texts = ReadonlyMap<string, string>;

function textsOf(...packs: Element[]): Texts {
  const texts = packs.flatMap((pack) => childrenOf(pack));
  return new Map(texts.map((text) => [text.tagName.replace(/^crewswap\./, ""), text.textContent]));
}

const packOf = (file: string): Element => readXml(path.join(TEXTS, file));
const english = textsOf(
  ...readdirSync(TEXTS)
    .sort()
    .map(packOf)
    .filter((pack) => attributeOf(pack, "language") === ENGLISH),
);

/** Each verb has a line of help and each setting a name. Any other word after `!swap` is the sentence going on. */
const verbs = [...english.keys()].flatMap((key) => /^(?:help|setting\.name)\.(.+)/.exec(key)?.[1] ?? []);
const COMMAND = new RegExp(`!(?:crew)?swap(?: (?:${verbs.join("|")}|on|off|confirm)\\b)*`, "g");

/** The keys that a translation lacks, adds, or gives other variables than English does. */
function disagreements(texts: Texts): string[] {
  const variables = (text?: string): string | undefined =>
    text === undefined ? undefined : [...new Set(text.match(VARIABLE))].sort().join();
  const keys = new Set([...english.keys(), ...texts.keys()]);
  return [...keys].filter((key) => variables(english.get(key)) !== variables(texts.get(key)));
}

/** Each command of an English text that its translation does not spell the same, as whole words. */
function lostCommands(texts: Texts): string[] {
  return [...english].flatMap(([key, text]) =>
    (text.match(COMMAND) ?? [])
      .filter((command) => !new RegExp(`${command}(?![\\p{L}-])`, "u").test(texts.get(key) ?? ""))
      .map((command) => `${key}: ${command}`),
  );
}

for (const language of LANGUAGES) {
  const file = textFileOf(language);

  test(`[CM-6] ${file} names its language, and has each text once and not empty`, () => {
    const root = packOf(file);
    const texts = childrenOf(root);
    assert.equal(attributeOf(root, "language"), language);
    assert.equal(new Set(texts.map((text) => text.tagName.toLowerCase())).size, texts.length);
    for (const { tagName, textContent } of texts) {
      assert.match(tagName, /^crewswap\./);
      assert.match(textContent, /\S/, tagName);
    }
  });

  if (language === ENGLISH) continue;
  test(`[CM-6] ${file} has English's keys in their order, with the same variables and commands`, () => {
    const texts = textsOf(packOf(file));
    assert.deepEqual(disagreements(texts), []);
    assert.deepEqual([...texts.keys()], [...english.keys()]);
    assert.deepEqual(lostCommands(texts), []);
  });
}

test("[CM-6] no two languages have the same hint, by which the selftest tells them apart", () => {
  const hints = LANGUAGES.map((language) => textsOf(packOf(textFileOf(language))).get("hint"));
  assert.equal(new Set(hints).size, LANGUAGES.length);
});

test("a lost key, a renamed variable and a translated command are noticed", () => {
  const spoilt = read(TEXTS, "German.xml")
    .replace(/<crewswap\.grace\.end>.*/, "")
    .replace(/(<crewswap\.switch\.done>.*)\[name\]/, "$1[nmae]")
    .replace(/(<crewswap\.alert\.air>.*)!swap home/, "$1!swap heim")
    .replace(/(<crewswap\.inactive\.ironman>.*)ironman on/, "$1ironman an")
    .replace(/(<crewswap\.respawn\.ask>.*)!swap respawn/, "$1!swap respawnen");
  const texts = textsOf(parseXml(Buffer.from(spoilt), "the spoilt file"));
  assert.deepEqual(disagreements(texts).sort(), ["grace.end", "switch.done"]);
  assert.deepEqual(lostCommands(texts).sort(), [
    "alert.air: !swap home",
    "inactive.ironman: !swap ironman on",
    "respawn.ask: !swap respawn",
  ]);
});
