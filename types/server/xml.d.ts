/** @noSelf @clr System.Xml.Linq.XAttribute */
interface XAttribute {
  readonly Value: string;
}

/** @noSelf @clr System.Xml.Linq.XElement */
interface XElement {
  readonly Parent: XElement | undefined;
  Elements(name: XName): LuaIterable<XElement>;
  Attribute(name: XName): XAttribute | undefined;
  SetAttributeValue(name: XName, value: string | number | undefined): void;
  Add(child: XElement): void;
  ReplaceWith(other: XElement): void;
}

/** @noSelf @clr System.Xml.Linq.XElement @static */
interface XElementStatics {
  __new(name: XName): XElement;
}
