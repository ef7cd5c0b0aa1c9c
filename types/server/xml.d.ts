/** @noSelf @clr System.Xml.Linq.XAttribute */
interface XAttribute {
  readonly Value: string;
}

/** @noSelf @clr System.Xml.Linq.XElement */
interface XElement {
  readonly Parent: XElement | undefined;
  Elements(name: XName): LuaIterable<XElement>;
  Attribute(name: XName): XAttribute | undefined;
  SetAttributeValue(name: XName, value: string | undefined): void;
  Add(child: XElement): void;
  Remove(): void;
}

/** @noSelf @clr System.Xml.Linq.XElement @static */
interface XElementStatics {
  __new(name: XName): XElement;
}
