declare function it(this: void, name: string, run: (this: void) => void): void;
