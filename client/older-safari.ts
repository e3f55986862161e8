/** What the page, its worker and the shared code use, and Safari lacks before version 16. */

const COPYING = {
  toSorted: (copy: unknown[], order?: (one: unknown, other: unknown) => number) => copy.sort(order),
  toReversed: (copy: unknown[]) => copy.reverse(),
  toSpliced: (copy: unknown[], ...change: [number, number]) => copy.splice(...change) && copy,
  with: (copy: unknown[], place: number, item: unknown) => copy.splice(place, 1, item) && copy,
};

for (const [name, change] of Object.entries(COPYING)) {
  if (name in Array.prototype) continue;
  Object.defineProperty(Array.prototype, name, {
    configurable: true,
    writable: true,
    value(this: unknown[], ...details: unknown[]): unknown {
      return Reflect.apply(change, undefined, [[...this], ...details]);
    },
  });
}

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};
