import { CLIENT_API } from "../../generated/client-api";
import { VERSION } from "../../generated/version";
import { probe } from "../platform/api";
import { Health } from "../platform/health";
import { log } from "../platform/log";
import { Platform } from "../platform/platform";
import { scheduleSelftest } from "../selftest/runner";
import { Asking } from "./asking";
import { clientChecks, RoundChecks } from "./checks";
import { Connection } from "./connection";
import { CrewList } from "./crew-list";
import { listDrivenBots } from "./hiring";
import { Hotkeys } from "./hotkeys";
import { Journey } from "./journey";
import { KnownCrew } from "./known-crew";
import { findTextsIn } from "./mod";
import type { Feature } from "./mod";
import { Notices } from "./notices";
import { Offer } from "./offer";
import { keepPlayersOrders } from "./orders";
import { SettingsPanel } from "./settings-panel";
import { afterSwitching } from "./tidying";

const [folder = ""] = [...$vararg];
findTextsIn(folder);
const health = new Health<Feature>();
const platform = new Platform(health);
probe(CLIENT_API, health);

const crew = new KnownCrew();
const notices = new Notices(platform);
const connection: Connection = new Connection(platform, crew, {
  replaced: () => {
    journey.forget();
    offer.close();
    crewList.markAll();
  },
  ruled: () => {
    crewList.markAll();
    platform.attempt("panel", "rules", () => panel.refresh());
  },
  changed: (rows) => {
    for (const { body } of rows) crewList.mark(body);
  },
  moved: (from, to) => {
    journey.moved(from, to);
    offer.close();
    tidy(to);
  },
  declined: (serial) => journey.declined(serial),
  offered: (body) => offer.open(body),
});
const journey: Journey = new Journey(platform, connection, crew, (from, to) => {
  if (!journey.isUnderWay()) notices.withdraw();
  if (from === to) return;
  crewList.mark(from);
  crewList.mark(to);
});
const crewList: CrewList = new CrewList(platform, crew, journey);
const tidy = afterSwitching(platform, notices, journey);
const asking = new Asking(connection, crew, journey, notices);
const hotkeys = new Hotkeys(platform, crew, journey, asking, notices, (hint) => {
  crewList.keys = hint;
  crewList.markAll();
});
const offer: Offer = new Offer(platform, connection);
const panel: SettingsPanel = new SettingsPanel(platform, connection, crew);
const roundChecks = new RoundChecks(platform, connection, crew);

function rebind(): void {
  platform.attempt("hotkeys", "rebind", () => {
    hotkeys.rebind();
  });
}

function begin(): void {
  connection.greet();
  rebind();
}

if (health.off.switching !== true && health.off.network !== true) {
  crewList.install(asking, () => {
    roundChecks.rowAdded();
  });
  listDrivenBots(platform, crew);
  keepPlayersOrders(platform);
  hotkeys.install();
  panel.install();
  platform.on("stop", "offer", () => offer.close());
  platform.on("roundEnd", "offer", () => offer.close());
  health.onFailure = (feature, news) => {
    if (feature === "key-events" && news !== undefined) rebind();
  };
  platform.on("roundStart", "network", begin);
  platform.attempt("network", "load", begin);
}
log(`${VERSION} loaded, ${platform.summary()}`);
scheduleSelftest(platform, CLIENT_API, () => [...clientChecks(), ...roundChecks.all()]);
