import { presentBody } from "../crew/member";
import type { Player, Players } from "../crew/players";

interface Mask {
  readonly client: Client;
  readonly body: Character | undefined;
  readonly info: CharacterInfo | undefined;
  readonly freeCam: boolean;
  readonly released: boolean;
}

/** Shows the game a player as being at home for the length of one of its methods. Clients hear nothing of it. */
export class Masks {
  private worn: Mask[] = [];

  constructor(private readonly players: Players) {}

  /** With `release`, the body they really drive counts as a bot meanwhile. */
  showIn({ client, round }: Player, shown: Character | undefined, release: boolean): void {
    const body = client.Character;
    const released = release && body !== undefined;
    this.worn.push({ client, body, info: client.CharacterInfo, freeCam: client.UsingFreeCam, released });
    if (released) body.IsRemotePlayer = false;
    client.Character = shown;
    client.CharacterInfo = round.home?.info;
  }

  showEveryoneAtHome(release: boolean): void {
    for (const player of this.players.known) {
      const { home, driving } = player.round;
      const body = player.client.Character;
      const shown = presentBody(home);
      if (body === shown || body?.IsHusk === true) continue;
      // Someone with no home keeps a body that is not the crew's; someone with no body is not put on a corpse.
      if (home === undefined ? driving === undefined : body === undefined && shown?.IsDead === true) continue;
      this.showIn(player, shown, release);
    }
  }

  lift(): void {
    if (this.worn.length === 0) return;
    const worn = this.worn;
    this.worn = [];
    for (const { client, body, info, freeCam, released } of worn) {
      if (released && body !== undefined) body.IsRemotePlayer = true;
      client.Character = body;
      client.CharacterInfo = info;
      client.UsingFreeCam = freeCam;
    }
  }
}
