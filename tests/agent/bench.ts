import { FIGURE_PREFIX, medianCost } from "../bench/figure";
import type { CaseName, Cost, Figure } from "../bench/figure";
import { literal } from "../world/literal";
import type { RealActions } from "./actions";
import { cases, demand } from "./bench-cases";
import type { Case } from "./bench-cases";
import { Meter } from "./bench-meter";
import { populate } from "./bench-props";
import { characters, clients, expose, Game, Hook, LuaUserData } from "./game";
import { memory } from "./memory";

const SAMPLES = 15;
const SECOND = 60;
const STATE_FRAMES = 3 * SECOND;
/** Longer than the mod's slowest timer. */
const SETTLING_FRAMES = SECOND + 10;

type Step = (this: void) => void;

function perFrame({ bytes, micros }: Cost, frames: number): Cost {
  return { bytes: bytes / frames, micros: micros / frames };
}

/** Plays the cases of tests/bench, and puts each one's figure on the console. */
export class Bench {
  private readonly meter = new Meter();
  private readonly withMod = (Game.GetEnabledContentPackages() as any[]).some(
    (each) => each.Name === "CrewSwap",
  );
  private readonly cases: Record<CaseName, Case>;
  private others = 0;

  constructor(
    private readonly actions: RealActions,
    private readonly isBusy: (this: void) => boolean,
  ) {
    this.cases = cases(actions, this.meter, this.withMod);
    // With no socket the peer drops what it is given, which costs less than a patch that catches it.
    LuaUserData.RegisterType("Barotrauma.Networking.LidgrenServerPeer");
    expose("Networking.LidgrenServerPeer", "Field", "netServer");
    Game.Server.ServerPeer.netServer = undefined;
    // This runs before the mod's own hook.
    Hook.Add("roundStart", "agent.bench", () => this.meter.ignore(() => populate(this.others)));
  }

  /** Each round is to start with at least this many characters that are not crew. */
  populate(others: number): void {
    this.others = others;
  }

  measure(name: CaseName): void {
    const measured = this.cases[name];
    if (measured.kind === "command" && !this.withMod) return;
    measured.prepare?.(clients()[0]);
    if (measured.kind === "state" || measured.kind === "event") this.watch(measured);
    else this.sample(measured, []);
  }

  private after(frames: number, step: Step): void {
    this.actions.frames = frames;
    this.actions.afterwards = () => {
      const [ok, caught] = pcall(step);
      if (!ok) memory.output.errors.push(tostring(caught));
    };
  }

  private report(figure: Omit<Figure, "characters">): void {
    memory.output.console.push(FIGURE_PREFIX + literal({ ...figure, characters: characters().length }));
  }

  /** Players take turns. Each has one every two seconds, which keeps them under the mod's rate limits. */
  private sample(measured: Case, samples: Cost[]): void {
    const { meter } = this;
    const players = clients();
    const { run = () => undefined, finish } = measured.trial(players[samples.length % players.length]);
    if (samples.length < SAMPLES) {
      samples.push(meter.cost(run));
      finish?.();
      this.after(measured.kind === "command" ? Math.ceil((2 * SECOND) / players.length) : 1, () =>
        this.sample(measured, samples),
      );
      return;
    }
    meter.attach();
    run();
    const { calls, sent } = meter;
    meter.detach();
    demand(measured.tellsAll !== true || sent.length === players.length, "not every client was told");
    finish?.();
    this.report({ whole: medianCost(samples), first: samples[0], calls });
  }

  private watch({ kind, trial }: Case): void {
    const { meter } = this;
    const client = clients()[0];
    meter.attach();
    this.after(SETTLING_FRAMES, () => {
      const { run, finish } = trial(client);
      const frames = kind === "state" ? STATE_FRAMES : 1;
      meter.reset();
      const stop = meter.start();
      const end = (): void => {
        const whole = perFrame(stop(), frames);
        meter.detach();
        finish?.();
        this.report({ whole, inside: perFrame(meter.inside, frames), calls: meter.calls / frames });
      };
      const awaitRest = (): void => {
        if (this.isBusy()) this.after(0, awaitRest);
        else this.after(SETTLING_FRAMES, end);
      };
      run?.();
      if (kind === "state") this.after(frames - 1, end);
      else awaitRest();
    });
  }
}
