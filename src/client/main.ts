import { CLIENT_API } from "../../generated/client-api";
import { VERSION } from "../../generated/version";
import { probe } from "../platform/api";
import { Health } from "../platform/health";
import { log } from "../platform/log";
import { Platform } from "../platform/platform";
import type { Row } from "../protocol/messages";
import { scheduleSelftest } from "../selftest/runner";
import { Asking } from "./asking";
import { clientChecks, RoundChecks } from "./checks";
import { Connection } from "./connection";
import { CrewList } from "./crew-list";
import { listDrivenBots } from "./hiring";
import { Hotkeys } from "./hotkeys";
import type { Feature } from "./mod";
import { Notices } from "./notices";
import { keepPlayersOrders } from "./orders";
import { KnownCrew } from "./known-crew";
import { afterSwitching } from "./tidying";

const health = new Health<Feature>();
const platform = new Platform(health);
probe(CLIENT_API, health);

const crew = new KnownCrew();
const crewList = new CrewList(platform, crew);
const notices = new Notices(platform);
const tidy = afterSwitching(platform, notices);
const restyle = platform.guard("styling", "restyle", (rows: readonly Row[] | undefined) => {
  if (rows === undefined) crewList.styleAll();
  else crewList.styleSome(rows);
});
const connection: Connection = new Connection(platform, crew, {
  replaced: () => restyle(undefined, undefined),
  changed: (rows) => restyle(rows, undefined),
  moved: (body) => {
    asking.noteMoved();
    tidy(body);
  },
});
const asking = new Asking(connection, crew, notices);
const hotkeys = new Hotkeys(platform, crew, asking, notices);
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
  health.onFailure = (feature, news) => {
    if (feature === "key-events" && news !== undefined) rebind();
  };
  platform.on("roundStart", "network", begin);
  platform.attempt("network", "load", begin);
}
log(`${VERSION} loaded, ${platform.summary()}`);
scheduleSelftest(platform, CLIENT_API, () => [...clientChecks(), ...roundChecks.all()]);
