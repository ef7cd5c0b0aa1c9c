import type { Play } from "./play";

/** Who is Alice's home, who has Mira's item, and each wallet: it takes both files to get all of it right. */
export function stateOf(play: Play): string {
  const bodies = ["Alice", "Mira", "Noor"].map(
    (who) => `${play.body(who).money}${play.names(play.body(who).items).join()}`,
  );
  return `${play.home("Alice")} ${bodies.join(" ")}`;
}

/** Changes both files, so that neither goes with the other's last version. */
export function change(play: Play): string {
  const [home, bot] = play.home("Alice") === "Alice" ? ["Alice", "Noor"] : ["Noor", "Alice"];
  play.moveItem("Mira", play.body("Mira").items.length > 0 ? home : "Mira");
  play.moveMoney("Mira", home, 1);
  play.console(`crewswap give ${bot} Alice`);
  return stateOf(play);
}
