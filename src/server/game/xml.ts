import type { Attributes } from "../../core/tag";

/** Each is made once. MoonSharp can convert a string to an `XName`, but searches for the operator on every call. */
const NAMES: Record<string, XName> = {};
setmetatable(NAMES, {
  __index(this: unknown, text: string) {
    return (NAMES[text] = XName.Get(text));
  },
});

export function element(name: string): XElement {
  return XElement.__new(NAMES[name] as XName);
}

export function child(parent: XElement | undefined, name: string): XElement | undefined {
  return parent?.Element(NAMES[name] as XName);
}

export function children(parent: XElement, name: string): XElement[] {
  const found: XElement[] = [];
  for (const each of parent.Elements(NAMES[name] as XName)) found.push(each);
  return found;
}

export function attribute(holder: XElement | undefined, name: string): string | undefined {
  return holder?.Attribute(NAMES[name] as XName)?.Value;
}

export function attributesOf({ Attribute }: XElement): Attributes {
  return (name) => Attribute(NAMES[name] as XName)?.Value;
}

/** A whole number is written as plain digits. */
export function setAttribute(holder: XElement, name: string, value: string | number | undefined): void {
  holder.SetAttributeValue(NAMES[name] as XName, value);
}

/** With those of the `fields` that have a value, in their order. */
export function elementOf<Field extends string>(
  name: string,
  fields: readonly Field[],
  values: Readonly<Partial<Record<Field, string | number>>>,
): XElement {
  const made = element(name);
  const { SetAttributeValue } = made;
  for (const field of fields)
    if (values[field] !== undefined) SetAttributeValue(NAMES[field] as XName, values[field]);
  return made;
}
