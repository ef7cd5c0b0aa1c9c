import type { Patch } from "../../platform/platform";
import type { Posts } from "../flows/posts";
import type { Feature } from "../game/features";

export function postPatches(_posts: Posts): Patch<Feature>[] {
  return [];
}
