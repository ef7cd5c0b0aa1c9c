import { Packet } from "../fakes/message";
import { contains, same, thrownBy } from "./expect";
import { FakeWorld } from "./world/fake-world";

function run(world: FakeWorld, source: string): void {
  const [chunk, problem] = load(`local _ENV = ... ${source}`);
  ((chunk ?? error(problem)) as (globals: object) => void)(world.actions.game.lua.globals);
}

function boot(): FakeWorld {
  const world = new FakeWorld("older");
  world.reset({ withMod: true, sandbox: true }, {});
  return world;
}

const MISTAKES = [
  ["an unknown member", "return Game.Server.ConnectedClient", "cannot access field ConnectedClient"],
  ["a write to a read-only member", "Game.SaveFolder = '/'", "cannot be assigned to"],
  [
    "an unknown patch target",
    "Hook.Patch('CrewSwap.x', 'Barotrauma.Character', 'Die', function() end, 0)",
    "not found",
  ],
  [
    "an overloaded method without its types",
    "Hook.Patch('CrewSwap.x', 'Barotrauma.Character', 'Create', function() end, 0)",
    "ambiguous",
  ],
  ["a type that the sandbox refuses", "LuaUserData.RegisterType('Barotrauma.SaveUtil')", "Couldn't register"],
  ["an unregistered type", "LuaUserData.CreateStatic('Barotrauma.SaveUtil')", "cannot convert clr type"],
  ["a file outside the save folder", "File.Write('/etc/motd', '')", "not allowed"],
  ["a leaked global", "leak = 1", "leaked the global leak"],
] as const;
for (const [mistake, source, message] of MISTAKES) {
  it(`the fake game throws on ${mistake}`, () => {
    contains(
      thrownBy(() => run(boot(), source)),
      message,
    );
  });
}

it("the fake game reports an unknown parameter name, and takes a callback's nil for the result", () => {
  const world = boot();
  run(
    world,
    `Hook.Patch('CrewSwap.x', 'Barotrauma.Networking.GameServer', 'TryStartGame', function(_, p) return p['mode'] end, 0)
    Hook.Patch('CrewSwap.y', 'Barotrauma.Character', 'Kill', function() return nil end, 1)`,
  );
  contains(world.perform("startFromMemory").errors[0], "'mode' was not present");
  same(
    world.actions.game.lua.invoke("Barotrauma.Character.Kill", undefined, {}, () => "hit"),
    undefined,
  );
});

it("a fake message throws on a read of the wrong kind, and on one past its end", () => {
  const packet = new Packet("");
  packet.WriteUInt16(7);
  contains(
    thrownBy(() => packet.ReadByte()),
    "where none was written",
  );
  same(packet.ReadUInt16(), 7);
  contains(
    thrownBy(() => packet.ReadByte()),
    "outside the message",
  );
});
