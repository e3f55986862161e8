/** A uniform whole number from 0 up to, but not including, `below` (at most 2^32). */
export type Random = (below: number) => number;

/** The cryptographic source. Game code takes a `Random` as an argument and never calls this itself. */
export const secureRandom: Random = (below) => {
  // Draws from the uneven tail are thrown away, or low numbers would come up more often.
  const limit = 2 ** 32 - (2 ** 32 % below);
  for (;;) {
    const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return drawn % below;
  }
};

export function pickOne<Item>(items: ArrayLike<Item>, random: Random): Item {
  return items[random(items.length)] as Item;
}

export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  const left = [...items];
  return [...left].flatMap(() => left.splice(random(left.length), 1));
}

export function randomText(alphabet: string, length: number, random: Random): string {
  return Array.from({ length }, () => pickOne(alphabet, random)).join("");
}
