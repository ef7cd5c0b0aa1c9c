import { FakeWorld } from "../world/fake-world";

// Prints the name of each patch that the server half installs, for tools/remove-patches.ts.
const world = new FakeWorld("older");
world.prepare = (globals) => {
  (globals.Hook as Record<string, unknown>).Patch = (id: string): void => {
    print(id.substring("CrewSwap.".length));
  };
};
world.reset({ withMod: true, sandbox: true }, {});
