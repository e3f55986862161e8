const AT_ONCE = 20;

/** Runs `work` for each number below `count`, a few at a time, as people arrive. */
export async function inTurn(count: number, work, atOnce = AT_ONCE) {
  const results = [];
  let next = 0;
  const worker = async () => {
    for (let place = next++; place < count; place = next++) results[place] = await work(place);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return results;
}

/** Runs `work` so many times, all at once. */
export function times(count: number, work) {
  return Promise.all(Array.from({ length: count }, work));
}

export function randomGuess({ symbols = "abcdef", length = 4 } = {}) {
  return Array.from({ length }, () => symbols[Math.floor(Math.random() * symbols.length)]).join("");
}

export function sum(numbers: number[]) {
  return numbers.reduce((total, number) => total + number, 0);
}

export async function until(condition: () => boolean, what: string) {
  const deadline = performance.now() + 60_000;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Waited a minute for ${what}.`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
