import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleFor } from "../../../shared/games/example.ts";
import { gameFor } from "../../../shared/games/game.ts";
import { anyBoard } from "../../support/solver-games.ts";

test("the example in How to play is one that the game allows, with a pin of each kind", () => {
  fc.assert(
    fc.property(anyBoard(1e6), (rules) => {
      const game = gameFor({ ...rules, feedback: "full" });
      const { secret, guess } = exampleFor(rules);
      expect([game.parse(secret).ok, game.parse(guess).ok]).toEqual([true, true]);
      const { exact, misplaced } = game.score(secret, guess);
      expect(Math.min(exact, misplaced)).toBeGreaterThan(0);
    }),
    { numRuns: 300 },
  );
});
