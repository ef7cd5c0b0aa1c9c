/** Of a lookup, or it would scroll the rest out of the chat box. */
export const MOST_LISTED = 20;

/** The key of what `list` says about whose a home or an owned bot is. */
export function holderNote(
  kind: "home" | "bot",
  holder: "asker" | "other" | "absent",
): "list.yours" | "list.home" | "list.absent" | "list.owned" | "list.reserved" {
  if (kind === "bot") return holder === "absent" ? "list.reserved" : "list.owned";
  if (holder === "asker") return "list.yours";
  return holder === "absent" ? "list.absent" : "list.home";
}
