import { like, same } from "../../expect";
import { clientScenario, eachPlayerScenario } from "../../world/client-scenario";
import { eventually } from "../../world/waiting";
import { MIXED } from "../sessions";

clientScenario(
  "[SA-1 SW-10] with both players in bots, the round summary lists everyone once, and each starts at home",
  MIXED,
  ({ play, alice, bob }) => {
    alice.take("Mira");
    bob.take("Noor");
    play.completeMission();
    play.transition();
    for (const player of [alice, bob]) {
      const { summary } = player.client;
      for (const name of ["Alice", "Bob", "Mira", "Noor"]) {
        const statuses = summary
          .filter(({ about }) => about === name)
          .map(({ texts }) => texts.includes(player.text("StatusOK")));
        same({ name, statuses }, { name, statuses: [true] });
      }
      same(play.driving(player.name), player.name);
      like(play.saved(player.name), { store: "home", seat: play.seat(player.name) });
    }
  },
);

// The ledger knows nothing of purchases, so no scenario of this session saves after this one.
eachPlayerScenario(
  "[SW-6] in the store, a borrower pays from the wallet of the body that they drive",
  MIXED,
  (player, _, { play }) => {
    const { client } = player;
    const money = (): number[] => [play.body("Mira").money, play.body(player.name).money];
    play.moveMoney("bank", "Noor", play.sight.bank);
    player.take("Mira");
    const [bots = 0, own = 0] = money();
    client.ask("openCounter", "Store");
    client.click("something to buy", () =>
      client.ask("controls").find(({ style, enabled }) => enabled && style === "storeaddtocratebutton"),
    );
    player.settle();
    player.screenshot("the store");
    player.clickButton("CampaignStore.Purchase");
    player.clickButton("suppliespurchased.deliverymethod.delivertosub");
    eventually(() => {
      player.settle();
      same([(money()[0] ?? 0) < bots, money()[1] === own], [true, true]);
    });
    client.closeNotices();
  },
);
