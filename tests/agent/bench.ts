export function measure(_a: any, _b: any, _c: any): unknown {
  return {};
}
