/** The members of one game type that one feature uses. The build derives these from the declarations. */
export interface ApiType<Feature extends string = string> {
  /** A C# type, or a global that LuaCs sets. */
  readonly name: string;
  readonly via: "clr" | "global" | "enum";
  readonly feature: Feature;
  readonly members: readonly string[];
  readonly hiddenFields: readonly string[];
  readonly hiddenSetters: readonly string[];
  readonly hiddenMethods: readonly string[];
}
