import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { CrowdRota } from "../../server/rooms/pace.ts";

describe("the crowds of one server", () => {
  let spent = 0;

  beforeEach(() => {
    vi.useFakeTimers({ now: 0, toFake: ["setTimeout", "Date"] });
    spent = 0;
    vi.spyOn(performance, "now").mockImplementation(() => Date.now() + spent);
  });

  afterEach(() => {
    vi.restoreAllMocks();
    vi.useRealTimers();
  });

  it("hear soon after a quiet spell, and otherwise after the interval", () => {
    const { pace } = new CrowdRota();
    const heard = [];
    pace(() => heard.push("busy"), 0);
    pace(() => heard.push("quiet"), -Infinity);
    vi.advanceTimersByTime(250);
    expect(heard).toEqual(["quiet"]);
    vi.advanceTimersByTime(100);
    expect(heard).toEqual(["quiet", "busy"]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it("are not written to once called off", () => {
    const send = vi.fn();
    new CrowdRota().pace(send, -Infinity)();
    vi.runAllTimers();
    expect(send).not.toHaveBeenCalled();
  });

  it("take fair turns, and leave most of the time for guesses, when there are too many", () => {
    const { pace } = new CrowdRota();
    const turns = Array(300).fill(0);
    const wait = (room: number) =>
      pace(() => {
        turns[room]++;
        spent += 1;
        wait(room);
      }, performance.now());
    for (const room of turns.keys()) wait(room);
    vi.advanceTimersByTime(20_000);
    expect(Math.min(...turns)).toBeGreaterThan(10);
    expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(1);
    expect(spent / performance.now()).toBeLessThan(0.2);
  });
});
