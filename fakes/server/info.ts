import { isEnum } from "../bridge";
import { Clr, identifier, localized, plain } from "../clr";
import type { EnumMember } from "../clr";
import { Xml } from "../xml";
import type { Character } from "./character";
import { BotStatus, Team } from "./enums";

const JOB_NAMES: Record<string, string | undefined> = {
  mechanic: "Mechanic",
  engineer: "Engineer",
  medicaldoctor: "Medical Doctor",
  securityofficer: "Security Officer",
  assistant: "Assistant",
};

let lastId = 0;

/** `CharacterInfo`: who someone is, apart from any body. */
export class Info extends Clr {
  readonly clr = ["Barotrauma.CharacterInfo"];
  readonly ID: number;
  OriginalName: string;
  /** The price of hiring them, which nothing else changes. The tests know a character by it. */
  Salary = 0;
  experience = 0;
  helm = 100;
  looks: number;
  lastSalary?: number;
  team = Team.Team1;
  CauseOfDeath: (Clr & { Type: EnumMember }) | undefined;
  PermanentlyDead = false;
  StartItemsGiven = false;
  RenamingEnabled = false;
  Discarded = false;
  IsNewHire = false;
  PendingSpawnToActiveService = false;
  InventoryData: Xml | undefined;
  HealthData: Xml | undefined;
  OrderData: Xml | undefined;
  Character: Character | undefined;
  private status: unknown = BotStatus.ActiveService;

  constructor(
    public Name: string,
    public job = "assistant",
  ) {
    super();
    lastId = (lastId % 65535) + 1;
    this.ID = lastId;
    this.looks = lastId;
    this.OriginalName = Name;
  }

  static load(saved: Xml): Info {
    const job = saved.Element("job");
    const info = new Info(saved.attributes.name ?? "", job?.attributes.identifier);
    info.OriginalName = saved.attributes.originalname ?? info.Name;
    info.Salary = saved.number("salary");
    info.experience = saved.number("experiencepoints");
    info.looks = saved.number("hairindex");
    info.helm = job?.children.find((skill) => skill.attributes.identifier === "helm")?.number("level") ?? 0;
    info.StartItemsGiven = saved.flag("startitemsgiven");
    info.PermanentlyDead = saved.flag("permanentlydead");
    info.RenamingEnabled = saved.flag("renamingenabled");
    info.BotStatus = saved.flag("IsOnReserveBench") ? BotStatus.ReserveBench : BotStatus.ActiveService;
    if (saved.number("lastrewarddistribution") >= 0) info.lastSalary = saved.number("lastrewarddistribution");
    return info;
  }

  get Job(): Clr {
    const Prefab = plain("Barotrauma.JobPrefab", { Identifier: identifier(this.job) });
    return plain("Barotrauma.Job", { Name: localized(JOB_NAMES[this.job] ?? this.job), Prefab });
  }

  get BotStatus(): unknown {
    return this.status;
  }

  set BotStatus(status: unknown) {
    this.status = status;
    if (isEnum(status, BotStatus.ActiveService) && this.Character === undefined)
      this.PendingSpawnToActiveService = true;
  }

  get IsOnReserveBench(): boolean {
    return isEnum(this.status, BotStatus.ReserveBench);
  }

  ApplyDeathEffects(): void {
    this.helm = Math.floor(this.helm + (10 - this.helm) * 0.2);
    this.CauseOfDeath = undefined;
  }

  GetIdentifierUsingOriginalName(): number {
    let hash = this.looks;
    const text = this.OriginalName + this.job;
    for (const at of $range(1, text.length)) hash = (hash * 31 + string.byte(text, at)) % 2147483647;
    return hash - 1073741824;
  }

  Save(parent?: Xml): Xml {
    const saved = new Xml("Character", [
      ["name", this.Name],
      ["originalname", this.OriginalName],
      ["salary", this.Salary],
      ["experiencepoints", this.experience],
      ["hairindex", this.looks],
      ["startitemsgiven", this.StartItemsGiven],
      ["lastrewarddistribution", this.lastSalary ?? -1],
      ["permanentlydead", this.PermanentlyDead],
      ["IsOnReserveBench", this.IsOnReserveBench],
      ["renamingenabled", this.RenamingEnabled],
    ]);
    const skill = new Xml("skill", [
      ["identifier", "helm"],
      ["level", this.helm],
    ]);
    saved.Add(new Xml("job", [["identifier", this.job]]).Add(skill));
    parent?.Add(saved);
    return saved;
  }
}
