import { argument } from "../../platform/platform";
import type { Patch } from "../../platform/platform";
import type { Posts } from "../flows/posts";
import type { Feature } from "../game/features";

export function postPatches(posts: Posts): Patch<Feature>[] {
  return [
    /** Ends a post or a wait when the body gets an order, or when another is sent to its device. */
    {
      feature: "posts",
      type: "AIObjectiveManager",
      method: "SetOrder",
      unless: () => posts.sync.minds.briefing.underWay,
      after: (manager: AIObjectiveManager, call) => posts.ordered(manager, argument(call, "order") as Order),
    },
  ];
}
