import type { TextKey, TextValues } from "../../../generated/texts";
import { RESERVED } from "../../core/commands";
import { textFileOf } from "../../core/languages";
import { searchText } from "../../core/names";
import type { JobName, Vocabulary } from "../../core/names";
import { parseTemplate } from "../../core/text";
import type { Template } from "../../core/text";
import { readTexts } from "../../platform/texts";
import type { Texts } from "../../platform/texts";

/** The mod's texts in one language. Each is looked up when it is first needed. */
export class Phrasebook implements Vocabulary {
  readonly reserved = RESERVED;
  readonly jobs: JobName[] = [];
  readonly jobTitles: Record<string, string | undefined> = {};
  readonly texts = {} as { readonly [Key in TextKey]: (this: void, values: TextValues[Key]) => string };

  constructor(private readonly source: Texts) {
    setmetatable(this.texts, {
      __index(this: Record<string, Template>, key: string) {
        return (this[key] = parseTemplate(source(key) ?? key));
      },
    } as LuaMetatable<object>);
  }

  /** The game has loaded only the server's language. Another mod's job keeps the title that it has in that. */
  learnJob(job: string, serversTitle: string): void {
    const title = this.source(`job.${job}`) ?? serversTitle;
    this.jobTitles[job] = title;
    this.jobs.push({ job, search: searchText(`${title} ${serversTitle} ${job}`) });
  }
}

/** Only the languages that somebody has connected in are read. */
export class Phrasebooks {
  private readonly byFile = new LuaMap<string, Phrasebook>();
  private readonly jobs = new LuaMap<string, string>();

  constructor(private readonly folder: string) {}

  of(language: string): Phrasebook {
    const file = textFileOf(language);
    const known = this.byFile.get(file);
    if (known !== undefined) return known;
    const book = new Phrasebook(readTexts(this.folder, language));
    for (const [job, title] of this.jobs) book.learnJob(job, title);
    this.byFile.set(file, book);
    return book;
  }

  /** Returns its identifier. */
  noteJob(job: Job): string {
    const id = string.lower(job.Prefab.Identifier.Value);
    if (this.jobs.has(id)) return id;
    const title = job.Name.Value;
    this.jobs.set(id, title);
    for (const [, book] of this.byFile) book.learnJob(id, title);
    return id;
  }
}
