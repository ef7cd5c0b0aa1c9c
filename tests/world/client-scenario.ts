import { ClientWorld } from "./client-world";
import { Play } from "./play";
import type { Staging } from "./staging";
import type { Install } from "./real-guest";
import { RealPlayer } from "./real-player";
import { demandNoErrors } from "./scenario";
import { REAL_PLAYERS } from "./world";

export interface ClientStaging extends Staging {
  /** By default Alice has the client half, and Bob does not. */
  readonly installs?: { readonly Alice?: Install; readonly Bob?: Install };
}

export interface Table {
  readonly play: Play;
  readonly world: ClientWorld;
  readonly alice: RealPlayer;
  readonly bob: RealPlayer;
}

let world: ClientWorld | undefined;
let current: { readonly staging: ClientStaging; readonly table: Table } | undefined;

function setTable(staging: ClientStaging): Table {
  world ??= new ClientWorld();
  const { guests } = world;
  const players = staging.players ?? REAL_PLAYERS;
  const play = new Play(world, { ...staging, players }, (action) => {
    if (action === "reset") world?.connect(guests.filter(({ name }) => players.includes(name)));
  });
  // The real players have the first seats, even if they join later.
  for (const name of REAL_PLAYERS) play.seat(name);
  const [alice, bob] = guests.map((guest) => new RealPlayer(play, guest)) as [RealPlayer, RealPlayer];
  alice.client.install = staging.installs?.Alice ?? "mod";
  bob.client.install = staging.installs?.Bob ?? "no Lua";
  for (const guest of guests) guest.language = "English";
  return { play: play.begin(), world, alice, bob };
}

/** What the next scenario of a session may count on. */
function tidy({ play, alice, bob }: Table): void {
  for (const player of [alice, bob].filter(({ client }) => client.place === "round")) {
    player.closeMenus();
    const home = play.home(player.name);
    if (home !== "nobody" && play.driving(player.name) !== home)
      play.act("putInBody", play.seat(player.name), play.mark(home));
  }
  for (const player of [alice, bob]) {
    play.heard(player.name);
    player.read("chat");
  }
}

function screenshots(name: string): string[] {
  return (world?.present() ?? []).map((guest) =>
    tostring(pcall(() => guest.screenshot(`failed ${name.substring(0, 80)}`))[1]),
  );
}

/**
 * A scenario for `npm run test:client`. Loading a round takes long, so those that follow each other with the same
 * `staging` object are one session: each finds the players at home with their menus closed, and leaves them alive.
 * After a failure, and under a filter, a scenario may just as well be the first of its session.
 */
export function clientScenario(name: string, staging: ClientStaging, script: (table: Table) => void): void {
  if (os.getenv("CREWSWAP_SPECS") !== "real-client") return;
  it(name, () => {
    const kept = current?.staging === staging ? current.table : undefined;
    current = undefined;
    const [passed, problem] = pcall(() => {
      if (kept !== undefined) tidy(kept);
      const table = kept ?? setTable(staging);
      table.world.note(name);
      script(table);
      table.play.wait(0);
      demandNoErrors(table.play, staging);
      current = { staging, table };
    });
    if (!passed) error([tostring(problem), ...screenshots(name)].join("\n"), 0);
  });
}

/** The same scenario for Alice, who has the client half, and then for Bob, who does not. */
export function eachPlayerScenario(
  name: string,
  staging: ClientStaging,
  script: (player: RealPlayer, other: RealPlayer, table: Table) => void,
): void {
  clientScenario(`${name}, with the client half`, staging, (table) => script(table.alice, table.bob, table));
  clientScenario(`${name}, without the client half`, staging, (table) =>
    script(table.bob, table.alice, table),
  );
}
