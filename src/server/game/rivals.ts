import { isRival } from "../../core/rivals";

const SETTING = "AllowControllingBots";

/** Whatever else switches crew on this server. Two that both rearrange a save would spoil it. */
export class Rivals {
  /** The first package called CrewSwap is taken to be this one. */
  readonly mod: string | undefined;
  /** The game itself may gain the feature, with a setting that an admin can change at any time. */
  readonly canChange = LuaUserData.HasMember(Game.ServerSettings, SETTING);
  private setting = this.canChange && Game.ServerSettings[SETTING];

  constructor() {
    const names = Game.GetEnabledContentPackages().map((each) => each.Name);
    const own = names.indexOf("CrewSwap");
    this.mod = names.find((name, index) => index !== own && isRival(string.lower(name)));
  }

  /** A round is finished as it was begun, or its borrowers would be saved in their bots. */
  current(): string | undefined {
    if (this.canChange && !Game.RoundStarted && Game.GameSession?.IsRunning !== true)
      this.setting = Game.ServerSettings[SETTING];
    return this.mod ?? (this.setting ? SETTING : undefined);
  }
}
