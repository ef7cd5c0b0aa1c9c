import { holderNote } from "../core/reports";
import type { BodyRefusal } from "../core/rules";
import { withoutMarkup } from "../core/text";
import { staticsOf } from "../platform/api";
import { NOBODY } from "../protocol/rows";
import type { Row } from "../protocol/rows";
import { nameOfPlayer } from "./known-crew";
import type { KnownCrew } from "./known-crew";
import { gameText, text } from "./mod";

/** What the mod adds to a row of the crew list. */
export interface Marks {
  /** Under the name. */
  readonly caption: string;
  /** On the job's icon. */
  readonly badge: "home" | "driven" | "locked" | undefined;
  /** Round the row. */
  readonly framed: boolean;
}

/** A body as this player's crew list shows it. */
export interface Standing {
  readonly body: Character;
  readonly row: Row;
  /** Whether this player drives it, or will once the server has answered. */
  readonly isDestination: boolean;
}

function otherDriver(crew: KnownCrew, row: Row): string | undefined {
  return crew.isMine(row) ? undefined : nameOfPlayer(row.driver);
}

function captionOfRefusal(refusal: BodyRefusal): string {
  if (refusal === "unavailable") return text("state.down", {});
  return text(refusal === "taken" ? "state.away" : "row.locked", {});
}

export function marksOf(crew: KnownCrew, { body, row, isDestination }: Standing): Marks {
  const home = crew.isMyHome(row) ? "home" : undefined;
  if (isDestination)
    return { caption: `${text("row.you", {})}${crew.isMine(row) ? "" : "..."}`, badge: home, framed: true };
  const driver = otherDriver(crew, row);
  if (driver !== undefined) return { caption: withoutMarkup(driver), badge: home ?? "driven", framed: false };
  const refusal = crew.refusal(body);
  if (refusal !== undefined)
    return { caption: captionOfRefusal(refusal), badge: home ?? "locked", framed: false };
  return { caption: home === undefined ? "" : text("row.home", {}), badge: home, framed: false };
}

function whose(crew: KnownCrew, row: Row): string | undefined {
  if (crew.isMyHome(row)) return text("list.yours", {});
  if (row.holder === NOBODY) return undefined;
  const player = nameOfPlayer(row.holder);
  const note = holderNote(row.home ? "home" : "bot", player === undefined ? "absent" : "other");
  return text(note, { player: player ?? "" });
}

function money(body: Character): string {
  return `${gameText("crewwallet.wallet")}: ${staticsOf("TextManager").FormatCurrency(body.Wallet.Balance).Value}`;
}

/** The lines that follow the game's own tooltip. `keys` says how to go home and back. */
export function toolTipOf(crew: KnownCrew, { body, row, isDestination }: Standing, keys: string): string[] {
  const lines: string[] = [];
  const holder = whose(crew, row);
  if (holder !== undefined) lines.push(holder);
  const player = nameOfPlayer(row.driver);
  if (player !== undefined) lines.push(text("list.driven", { player }));
  if (Game.GameSession?.Campaign !== undefined) lines.push(money(body));
  const refusal = crew.isMyHome(row) ? undefined : crew.refusal(body);
  if (isDestination) lines.push(keys);
  else
    lines.push(
      refusal === undefined ? text("row.take", {}) : text(`refused.${refusal}`, { name: body.Name }),
    );
  return lines;
}
