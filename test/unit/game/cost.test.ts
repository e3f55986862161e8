/** What an event costs, in messages, bytes and work. Times are the benchmarks' business. */
import { expect, test, vi } from "vitest";
import { classOf } from "../../support/table.ts";

function lesson(size, scope) {
  const [room, host, ...students] = classOf(Array.from({ length: size }, (_, place) => `Student ${place}`));
  const phones = students.map((student) => student.connect(scope));
  const console = host.connect();
  host.must("round:start", { secret: "abcc" });
  for (const student of students) student.miss();
  room.flush();
  /** `encoded` is how many characters of JSON the server made. */
  function costOf(act) {
    for (const client of [console, ...phones]) client.messages.length = client.bytes = 0;
    const stringify = vi.spyOn(JSON, "stringify");
    act();
    room.flush();
    const encoded = stringify.mock.results.reduce((sum, { value }) => sum + value.length, 0);
    stringify.mockRestore();
    const heard = [console, ...phones].flatMap(({ messages }) => messages.map(([event]) => event));
    return {
      encoded,
      messages: heard.length,
      wholeViews: heard.filter((event) => event === "room:view").length,
      mostToPhone: Math.max(...phones.map(({ bytes }) => bytes)),
      toConsole: console.bytes,
    };
  }
  return { room, host, students, costOf };
}

const EVENTS = {
  "a guess": ({ students }) => students[0].miss(),
  "a solve": ({ students }) => students[1].solve(),
  "a join": ({ room }) => room.join(),
  "a pause": ({ host }) => host.must("round:pause"),
  "a round's end": ({ host }) => host.must("round:end"),
  "hiding the rankings": ({ host }) => host.must("room:configure", { settings: { showRankings: false } }),
  "a step of a debrief": ({ host }) => host.must("round:debrief", { playerId: 2, step: 1 }),
  "a round's start": ({ host }) => host.must("round:start"),
};

test.each(["all", "own"])(
  "with scope=%s, no event's cost to a phone grows with the room, nor its work faster than it",
  (scope) => {
    const lessons = [lesson(70, scope), lesson(350, scope)];
    for (const [name, act] of Object.entries(EVENTS)) {
      const [small, large] = lessons.map((each) => each.costOf(() => act(each)));
      expect(large.wholeViews, name).toBe(0);
      expect(large.mostToPhone, name).toBeLessThan(Math.min(3000, 1.1 * small.mostToPhone + 10));
      expect(large.encoded, name).toBeLessThan(5.5 * small.encoded);
    }
    for (const { room } of lessons) room.close();
  },
);

test("a guess is encoded once, however many hear it, in some 40 bytes", () => {
  const { students, costOf, room } = lesson(300, "all");
  const { messages, encoded } = costOf(() => students[0].miss());
  expect(messages).toBe(301);
  expect(encoded).toBeLessThan(400);
  const bystander = students[5].connect();
  room.flush();
  bystander.bytes = 0;
  students[1].miss();
  room.flush();
  expect(bystander.bytes).toBeLessThan(45);
  room.close();
});

test("in a hall, a guess goes to its own phone and the console alone", () => {
  const { students, costOf, room } = lesson(300, "own-in-hall");
  expect(costOf(() => students[0].miss())).toMatchObject({ messages: 2 });
  room.close();
});

test("the players of a whole view are encoded once for all who connect", () => {
  const { students, costOf, room } = lesson(300, "all");
  const one = costOf(() => students[0].connect()).encoded;
  const hundred = costOf(() => students.slice(0, 100).map((student) => student.connect())).encoded;
  expect(Math.max(one, hundred / 100)).toBeLessThan(1200);
  room.close();
});
