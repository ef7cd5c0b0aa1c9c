export type Alert = "down" | "pressure" | "air" | "hurt";

export interface Vitals {
  readonly down: boolean;
  readonly vitality: number;
  /** 100 when it breathes freely. */
  readonly oxygen: number;
  readonly crushed: boolean;
}

/** What an owner knows of their idle home. */
export interface Known {
  readonly down: boolean;
  /** Its vitality when they left it or were last warned, or the most that it has healed to since. */
  readonly vitality: number;
  readonly warned?: Alert;
  readonly warnedAt?: number;
}

const NOTABLE_HARM = 5;
/** About two seconds without air, of the twenty that it stays awake. */
const SHORT_OF_AIR = 90;
const SECONDS_BETWEEN_WARNINGS = 30;
const URGENCY: Readonly<Record<Alert, number>> = { hurt: 1, air: 2, pressure: 3, down: 4 };

function dangerOf({ down, vitality, oxygen, crushed }: Vitals, known: Known): Alert | undefined {
  if (down) return known.down ? undefined : "down";
  if (crushed) return "pressure";
  if (oxygen < SHORT_OF_AIR) return "air";
  return known.vitality - vitality >= NOTABLE_HARM ? "hurt" : undefined;
}

/**
 * What they know after one more look: they are to be told if `warnedAt` is now. That is once for each fall, and
 * otherwise only for something worse, or after a pause.
 */
export function afterLook(known: Known, vitals: Vitals, now: number): Known {
  const { down, vitality } = vitals;
  const danger = dangerOf(vitals, known);
  const { warned, warnedAt = 0 } = known;
  const repeats =
    danger !== "down" &&
    warned !== undefined &&
    now - warnedAt < SECONDS_BETWEEN_WARNINGS &&
    URGENCY[danger ?? "hurt"] <= URGENCY[warned];
  if (danger !== undefined && !repeats) return { down, vitality, warned: danger, warnedAt: now };
  if (down === known.down && vitality <= known.vitality) return known;
  return { down, vitality: Math.max(vitality, known.vitality), warned, warnedAt };
}
