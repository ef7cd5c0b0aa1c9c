import { characters, expose, globals, statics } from "./game";

/** The game does not simulate a character this far from every player. */
const FAR = 60000;

export function spawnMonster(): any {
  const { X, Y } = globals.Submarine.MainSub.WorldPosition;
  return globals.Character.Create("crawler", globals.Vector2.__new((X as number) + FAR, Y), "bench");
}

export function remove(entity: any): void {
  globals.Entity.Spawner.AddEntityToRemoveQueue(entity);
}

/** Adds monsters until this many characters are not crew. */
export function populate(others: number): void {
  const present = characters().filter((body) => body.IsOnPlayerTeam !== true).length;
  for (const _ of $range(present + 1, others)) spawnMonster();
}

/** Returns the blow, ready to land. */
export function blow(attacker: any, victim: any): () => void {
  const attack = statics("Attack").__new(0.5, 0, 0, 0, 0, 0);
  const [place, push, limb] = [victim.WorldPosition, globals.Vector2.Zero, victim.AnimController.MainLimb];
  return () => victim.ApplyAttack(attacker, place, attack, 1, push, false, limb, 0);
}

function spawnItem(prefab: any, beside: any): any {
  return globals.Item.__new(prefab, beside.Position, beside.Submarine);
}

/** A fabricator that needs no power, at work on a diving suit. */
export function startFabricator(user: any): any {
  expose("Items.Components.Fabricator", "Method", "StartFabricating");
  const item = spawnItem(globals.ItemPrefab.GetItemPrefab("fabricator"), user);
  const fabricator = item.GetComponentString("Fabricator");
  fabricator.OnItemLoaded();
  fabricator.PowerConsumption = 0;
  const recipes: any[] = [];
  for (const [, recipe] of globals.ItemPrefab.GetItemPrefab("divingsuit").FabricationRecipes as LuaMap)
    recipes.push(recipe);
  const recipe = recipes.find((each) => (each.RequiredItems as any[]).length > 0);
  for (const { Amount, FirstMatchingPrefab } of recipe.RequiredItems as any[]) {
    for (const _ of $range(1, Amount))
      fabricator.InputContainer.Inventory.TryPutItem(spawnItem(FirstMatchingPrefab, user), undefined);
  }
  fabricator.StartFabricating(recipe, user, false);
  return fabricator;
}
