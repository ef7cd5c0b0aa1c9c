import { Random } from "../random";
import { FakeWorld } from "../world/fake-world";
import { Play } from "../world/play";
import type { Saved } from "../world/saves";
import type { ObservedBody, World } from "../world/world";
import { choosePremise, RandomCampaign, stagingOf } from "./campaign";
import type { Premise } from "./campaign";

export interface Outcome {
  readonly steps: string[];
  readonly saves: number;
  readonly failure: string | undefined;
}

/** Homes, roster and bank, without what the mod is allowed to change: its tags, and bodies having an AI. */
function plainView({ sight, save }: Play): string {
  const figures = ({ mark, money, experience, helm, items, gear }: ObservedBody | Saved): string =>
    `${mark} ${money} ${experience} ${helm} ${items.join()} ${gear.length}`;
  return [
    ...sight.players.map(({ seat, body, home }) => `${seat}:${body}/${home}`),
    `roster ${sight.roster.join()} bench ${sight.bench.join()} bank ${sight.bank}`,
    `aboard ${sight.loose.join()} ${sight.looseGear.length}`,
    ...sight.bodies.map((body) => `${body.state} ${figures(body)}`),
    `saved bank ${save.bank}`,
    ...save.crew.map((saved) => `${saved.store} ${saved.seat} ${figures(saved)}`),
  ].join("; ");
}

/** The unmodded game would save them wrongly, and is no model for that save: the excuse is "wait in the lobby". */
function waitsInLobby({ sight }: Play): boolean {
  return sight.players.some(
    ({ body, home }) =>
      body === 0 && sight.bodies.some(({ mark, state }) => mark === home && state === "parked"),
  );
}

function isSave(step: string): boolean {
  return step === "save" || step.startsWith("transition");
}

/** Plays until `next` has no more steps or a promise breaks. With no world, it plays on the fakes. */
function playOut(
  premise: Premise,
  next: (campaign: RandomCampaign, taken: number) => string | undefined,
  world?: World,
): Outcome {
  const steps: string[] = [];
  let saves = 0;
  const begin = (withMod: boolean): RandomCampaign => {
    const dialect = premise.bots % 2 === 0 ? "older" : "rewritten";
    const play = new Play(
      world ?? new FakeWorld(dialect),
      { ...stagingOf(premise), boot: { withMod } },
      (action) => {
        if (withMod && (action === "transition" || action === "saveAndQuit")) saves += 1;
      },
    );
    return new RandomCampaign(play.begin(), premise);
  };
  const [ok, caught] = pcall(() => {
    const campaign = begin(true);
    let twin = premise.plain && world === undefined ? begin(false) : undefined;
    for (;;) {
      const step = next(campaign, steps.length);
      if (step === undefined) return;
      steps.push(step);
      campaign.take(step);
      if (twin !== undefined && isSave(step) && waitsInLobby(twin.play)) twin = undefined;
      twin?.take(step);
      if (twin !== undefined && plainView(campaign.play) !== plainView(twin.play)) {
        error(`with the mod ${plainView(campaign.play)}, and without ${plainView(twin.play)}`, 0);
      }
    }
  });
  return { steps, saves, failure: ok ? undefined : tostring(caught) };
}

export function replay(premise: Premise, steps: readonly string[], world?: World): Outcome {
  return playOut(premise, (_, taken) => steps[taken], world);
}

/** Drops ever smaller runs of steps for as long as the script still fails. */
export function shrink(steps: readonly string[], fails: (steps: string[]) => boolean): string[] {
  let script = [...steps];
  let size = script.length;
  while (size > 0) {
    const before = script.length;
    let at = 0;
    while (at < script.length) {
      const shorter = [...script.slice(0, at), ...script.slice(at + size)];
      if (fails(shorter)) script = shorter;
      else at += size;
    }
    if (size > 1 || script.length === before) size = Math.floor(size / 2);
  }
  return script;
}

export function describeScript({ players, bots, respawn, plain }: Premise, steps: readonly string[]): string {
  return [`${players} ${bots} ${respawn} ${plain ? "plain" : "switching"}`, ...steps].join("; ");
}

export function parseScript(script: string): [Premise, string[]] {
  const [head = "", ...steps] = script.split("; ");
  const [players, bots, respawn, kind] = head.split(" ");
  return [
    {
      players: tonumber(players) ?? 2,
      bots: tonumber(bots) ?? 1,
      respawn: respawn as Premise["respawn"],
      plain: kind === "plain",
    },
    steps,
  ];
}

/** One seeded campaign. A failure on the fakes comes back shrunk, as a script that `npm run random` replays. */
export function explore(seed: number, length: number, world?: World): Outcome {
  const random = new Random(seed);
  const premise = choosePremise(random);
  const outcome = playOut(
    premise,
    (campaign, taken) => (taken < length ? campaign.next(random, premise.plain) : undefined),
    world,
  );
  if (outcome.failure === undefined) return outcome;
  // tools/remove-patches.ts asks only whether a campaign fails.
  const shrinks = world === undefined && os.getenv("CREWSWAP_DROP") === undefined;
  const steps = shrinks
    ? shrink(outcome.steps, (shorter) => replay(premise, shorter).failure !== undefined)
    : outcome.steps;
  const failure = shrinks ? replay(premise, steps).failure : outcome.failure;
  return {
    ...outcome,
    failure: `seed ${seed}: ${failure ?? outcome.failure}\n  --replay "${describeScript(premise, steps)}"`,
  };
}
