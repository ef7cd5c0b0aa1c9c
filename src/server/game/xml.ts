import type { Attributes } from "../../core/tag";

const names = new LuaMap<string, XName>();

/** MoonSharp can convert a string to an `XName` by itself, but searches for the operator on every call. */
function nameOf(text: string): XName {
  let name = names.get(text);
  if (name === undefined) names.set(text, (name = XName.Get(text)));
  return name;
}

export function element(name: string): XElement {
  return XElement.__new(nameOf(name));
}

export function child(parent: XElement | undefined, name: string): XElement | undefined {
  return parent?.Element(nameOf(name));
}

export function children(parent: XElement, name: string): XElement[] {
  const found: XElement[] = [];
  for (const each of parent.Elements(nameOf(name))) found.push(each);
  return found;
}

export function attribute(holder: XElement | undefined, name: string): string | undefined {
  return holder?.Attribute(nameOf(name))?.Value;
}

export function attributesOf(holder: XElement): Attributes {
  return (name) => attribute(holder, name);
}

export function setAttribute(holder: XElement, name: string, value: string | number | undefined): void {
  holder.SetAttributeValue(nameOf(name), typeof value === "number" ? string.format("%.0f", value) : value);
}

export function withAttributes(
  holder: XElement,
  values: Record<string, string | number | undefined>,
): XElement {
  for (const [name, value] of pairs(values)) setAttribute(holder, name, value);
  return holder;
}
