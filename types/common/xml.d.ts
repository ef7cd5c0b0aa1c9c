type XName = { readonly __name: unique symbol };

/** @noSelf @clr System.Xml.Linq.XName @static */
interface XNameStatics {
  Get(name: string): XName;
}
declare const XName: XNameStatics;

/** @noSelf @clr System.Xml.Linq.XElement */
interface XElement {
  readonly Value: string;
  Element(name: XName): XElement | undefined;
}

/** @noSelf @clr System.Xml.Linq.XElement @static */
interface XElementStatics {
  Parse(text: string): XElement;
}
declare const XElement: XElementStatics;
