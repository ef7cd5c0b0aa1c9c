import { contains, lacks, same } from "../expect";
import { Random } from "../random";
import { literal } from "../world/literal";
import type { Play } from "../world/play";
import { scenario } from "../world/scenario";

// Bytes are spelled out here, so that these also pin the format down.
const [HELLO, CALL, MISMATCH, REQUEST, WELCOME, SNAPSHOT, CHANGES, RULES] = [1, 2, 3, 4, 5, 6, 7, 8] as const;
const [DECLINED, OFFER, COMMAND] = [9, 10, 11] as const;
const TWO = ["Alice", "Boris"];

function received(play: Play, player: string): (number | string)[][] {
  return play.sight.packets.filter(({ seat }) => seat === play.seat(player)).map(({ cells }) => cells);
}

function kinds(play: Play, player: string): number[] {
  return received(play, player).map((cells) => cells[0] as number);
}

/** Returns the two bytes of the epoch. */
function greet(play: Play, player: string): number[] {
  play.act("packet", play.seat(player), [HELLO, 3, 0]);
  same(kinds(play, player), [WELCOME, RULES, SNAPSHOT]);
  return received(play, player)[2]?.slice(1, 3) as number[];
}

function entityId(play: Play, label: string): number {
  return play.sight.entities.find(([mark]) => mark === play.mark(label))?.[1] ?? 0;
}

function entityBytes(play: Play, label: string): number[] {
  const id = entityId(play, label);
  return [id % 256, Math.floor(id / 256)];
}

/** In the snapshot that answered a greeting. A row is five numbers, each followed by a space. */
function rowCount(play: Play, player: string): number {
  return ((received(play, player)[2]?.[5] as string).split(" ").length - 1) / 5;
}

scenario(
  "[CL-6 SW-5] a client that says hello gets a snapshot, switches by packet, and then hears only changes",
  { players: [...TWO, "Chen"] },
  (play) => {
    const epoch = greet(play, "Alice");
    same(rowCount(play, "Alice"), 5);
    lacks(literal(received(play, "Alice")), "STEAM");
    greet(play, "Boris");
    play.act("packet", play.seat("Alice"), [REQUEST, ...epoch, 1, 0, ...entityBytes(play, "Mira")]);
    same(play.driving("Alice"), "Mira");
    const rows = `${entityId(play, "Alice")} 1 1 1 0 ${entityId(play, "Mira")} 1 0 0 1 `;
    same(
      received(play, "Boris").map((cells) => [cells[0] ?? 0, ...cells.slice(3)]),
      [[CHANGES, rows]],
    );
    same([received(play, "Alice"), received(play, "Chen")], [received(play, "Boris"), []]);
    play.say("Alice", "!swap pool own");
    same(received(play, "Boris")[0]?.slice(0, 2), [RULES, 1]);
    contains(received(play, "Boris")[0]?.[2] as string, "pool=own");
    play.act("reloadLua");
    same(kinds(play, "Chen"), [CALL]);
  },
);

scenario(
  "[CL-6 DE-5 CM-2] a request is answered by a move or a refusal, and a command is judged as if typed",
  { players: TWO, rules: { respawn: "Permadeath" } },
  (play) => {
    const epoch = greet(play, "Boris");
    let serial = 0;
    const request = (body: number[]): number[] => {
      play.act("packet", play.seat("Boris"), [REQUEST, ...epoch, ++serial, 0, ...body]);
      return kinds(play, "Boris");
    };
    const command = (text: string): void =>
      play.act("packet", play.seat("Boris"), [
        COMMAND,
        text.length,
        ...text.split("").map((each) => string.byte(each)),
      ]);
    const mira = entityBytes(play, "Mira");
    same(
      [request(entityBytes(play, "Alice")), request(mira), request([0, 0])],
      [[DECLINED], [CHANGES], [CHANGES]],
    );
    command("pool own");
    contains(play.heard("Boris"), "Manage Settings");
    play.kill("Boris");
    same([request(mira), request(mira)], [[CHANGES], [DECLINED, OFFER]]);
    command(`adopt #${(mira[0] ?? 0) + 256 * (mira[1] ?? 0)}`);
    same(play.home("Boris"), "Mira");
  },
);

scenario("[CL-6] a client of another version is told so, and keeps the chat commands", {}, (play) => {
  play.act("packet", play.seat("Alice"), [HELLO, 99, 0]);
  same(received(play, "Alice"), [[MISMATCH, 3, 0]]);
  contains(play.heard("Alice"), "The !swap commands still work");
  play.swap("Alice", "Mira");
  same(kinds(play, "Alice"), []);
});

scenario(
  "[CL-6] in PvP a client hears only of its own team, and cannot ask for the other's",
  { mode: "pvp", players: TWO, secondTeam: ["Boris", "Noor"] },
  (play) => {
    const epoch = greet(play, "Alice");
    same(rowCount(play, "Alice"), 2);
    play.swap("Boris", "Noor");
    same(kinds(play, "Alice"), []);
    play.act("packet", play.seat("Alice"), [REQUEST, ...epoch, 1, 0, ...entityBytes(play, "Boris")]);
    contains(play.heard("Alice"), "not on duty in your crew");
  },
);

scenario(
  "[SF-7] truncated, oversized, random, replayed, stale and flooding messages change nothing",
  { players: TWO },
  (play) => {
    const random = new Random(7);
    const epoch = greet(play, "Boris");
    const request = (serial: number, label: string): number[] => [
      REQUEST,
      ...epoch,
      serial,
      0,
      ...entityBytes(play, label),
    ];
    const granted = request(1, "Mira");
    play.act("packet", play.seat("Boris"), granted);
    play.say("Boris", "!swap home");
    const state = (): string => literal([play.sight.players, play.sight.roster, play.sight.bodies]);
    const before = state();
    const noise = (count: number): number[] =>
      "x"
        .repeat(count)
        .split("")
        .map(() => random.below(256));
    const hostile = [
      () => request(9, "Mira").slice(0, random.below(7)),
      () => [...request(9, "Mira"), ...noise(1 + random.below(900))],
      () => [12 + random.below(244), ...noise(random.below(12))],
      () => [SNAPSHOT + random.below(2), ...noise(2), 255, 255, 255, 255],
      () => [REQUEST, ((epoch[0] ?? 0) + 1 + random.below(255)) % 256, ...request(9, "Mira").slice(2)],
      () => granted,
      () => [COMMAND, 1 + random.below(127)],
      () => [COMMAND, 4, ..."next!".split("").map((each) => string.byte(each))],
    ];
    for (const count of $range(1, 120)) {
      play.act("packet", play.seat("Boris"), random.pick(hostile)?.() ?? []);
      if (count % 6 === 0) play.wait(1.5);
      same(state(), before);
    }
    let answers = 0;
    play.quiet = true;
    for (const _ of $range(1, 60)) {
      play.act("packet", play.seat("Boris"), [HELLO, 3, 0]);
      if (kinds(play, "Boris").length > 0) answers += 1;
    }
    play.quiet = false;
    same([answers <= 8 + 4 * 3 + 1, state()], [true, before]);
    play.wait(1);
    play.act("packet", play.seat("Boris"), request(2, "Noor"));
    same(play.driving("Boris"), "Noor");
  },
);
