/** busted's output handler: one line for each test, then the totals. */

interface Element {
  readonly name: string;
}

/** @noSelf */
interface Busted {
  subscribe(
    channel: string[],
    listener: (this: void, ...values: never[]) => LuaMultiReturn<[undefined, true]>,
  ): void;
}

let passed = 0;
let failed = 0;

function listen(
  busted: Busted,
  channel: string[],
  listener: (this: void, element: Element, parent: unknown, detail: unknown) => void,
): void {
  busted.subscribe(channel, (element: Element, parent: unknown, detail: unknown) => {
    listener(element, parent, detail);
    io.stdout.flush();
    return $multi(undefined, true);
  });
}

function fail({ name }: Element, _: unknown, problem: unknown): void {
  failed += 1;
  print(`FAIL ${name}: ${tostring(problem).split("\n").join("\n    ")}`);
}

export function subscribe(busted: Busted): void {
  listen(busted, ["test", "end"], ({ name }, _, status) => {
    if (status !== "success") return;
    passed += 1;
    print(`PASS ${name}`);
  });
  listen(busted, ["failure"], fail);
  listen(busted, ["error"], fail);
  listen(busted, ["suite", "end"], () => {
    print(`${passed} passed, ${failed} failed`);
    io.stdout.flush();
    os.exit(failed === 0 && passed > 0 ? 0 : 1, true);
  });
}
