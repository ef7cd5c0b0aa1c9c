/** @noSelf @clr EventInput.KeyboardDispatcher @feature hotkeys */
interface KeyboardDispatcher {
  readonly Subscriber: unknown;
}

/** @noSelf @clr EventInput.KeyEventArgs @feature key-events */
interface KeyEventArgs {
  readonly KeyCode: EnumValue;
}

/** @noSelf @clr Barotrauma.GameSettings @static */
interface GameSettingsStatics {
  /** @hiddenField */
  readonly currentConfig: GameConfig;
}

/** @noSelf @clr Barotrauma.GameSettings+Config */
interface GameConfig {
  readonly Language: LanguageIdentifier;
  /** @feature hotkeys */
  readonly KeyMap: KeyMapping;
}

/** @noSelf @clr Barotrauma.GameSettings+Config+KeyMapping @feature hotkeys */
interface KeyMapping {
  readonly Bindings: LuaMap<EnumValue, KeyOrMouse>;
}

/** @noSelf @clr Barotrauma.KeyOrMouse @feature hotkeys */
interface KeyOrMouse {
  readonly Key: EnumValue;
  readonly MouseButton: EnumValue;
  readonly Name: LocalizedString;
  IsHit(): boolean;
  IsDown(): boolean;
}

/** @noSelf @clr Barotrauma.KeyOrMouse @static @feature hotkeys */
interface KeyOrMouseStatics {
  __new(key: EnumValue): KeyOrMouse;
}

/** @noSelf @clr Barotrauma.PlayerInput @static @feature hotkeys */
interface PlayerInputStatics {
  IsAltDown(): boolean;
}

/** @noSelf @clr Barotrauma.LanguageIdentifier */
interface LanguageIdentifier {
  readonly Value: Identifier;
}

/** @noSelf @clr Barotrauma.Identifier */
interface Identifier {
  readonly Value: string;
}
