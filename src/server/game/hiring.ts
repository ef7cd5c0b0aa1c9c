import type { HiringWish } from "../../core/guards";
import { carryThrough } from "../../platform/steps";

type Wishes = (readonly [HiringWish, InfoId])[];

function readWishes(message: ReadMessage, wishes: Wishes): void {
  const pendingHires = message.ReadBoolean() ? message.ReadUInt16() : 0;
  // Each is an id and a flag, and one more flag confirms them.
  message.BitPosition += pendingHires * 17;
  message.ReadBoolean();
  if (message.ReadBoolean()) {
    wishes.push(["rename", message.ReadUInt16() as InfoId]);
    message.ReadString();
    message.ReadBoolean();
  }
  if (message.ReadBoolean()) wishes.push(["fire", message.ReadUInt16() as InfoId]);
}

/** Whom a packet from the HR menu renames or fires. A malformed one is left for `ServerReadCrew` to throw on. */
export function peekAtWishes(message: ReadMessage): Wishes {
  const [position, wishes] = [message.BitPosition, [] as Wishes];
  pcall(readWishes, message, wishes);
  carryThrough([() => (message.BitPosition = position)]);
  return wishes;
}
