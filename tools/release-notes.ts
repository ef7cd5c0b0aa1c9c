import { Refusal } from "./project.ts";

/** The changelog's section for a tag, which must be that of the version being built. */
export function releaseNotes(tag: string, version: string, changelog: string): string {
  if (tag !== `v${version}`)
    throw new Refusal(
      `the tag is ${tag}, but package.json has the version ${version}. Its tag is v${version}.`,
    );
  const sections = changelog.split(/^## /m).map((section) => section.split(/\r?\n/));
  const notes =
    sections
      .find(([heading]) => heading === version)
      ?.slice(1)
      .join("\n")
      .trim() ?? "";
  if (notes === "") throw new Refusal(`CHANGELOG.md has nothing under the heading "## ${version}"`);
  return `${notes}\n`;
}
