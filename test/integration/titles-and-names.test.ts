import { expect, test } from "vitest";
import { createRoom } from "../support/clients.ts";
import { testServer } from "../support/server.ts";

test("a room's title is tidied, can change during play, and is in its invitation and report", async () => {
  const { host, watcher } = await createRoom(await testServer(), { mode: "class", title: "  8B \n Maths " });
  expect((await watcher.get("/invitation")).invitation.title).toBe("8B Maths");
  const screen = await watcher.connect();
  await host.must("round:start");
  await host.must("room:configure", { title: "Friday" });
  await expect.poll(() => screen.view.title).toBe("Friday");
  await host.must("room:configure", { settings: { showRankings: false } });
  expect((await host.get("/report.json")).report.title).toBe("Friday");
  expect((await host.send("room:configure", { title: "x".repeat(61) })).error.reason).toBe(
    "setup.long_title",
  );
  await host.must("room:configure", { title: "" });
  expect((await host.view()).title).toBeNull();
});

test("a doubtful name is shown to the teacher alone, until she allows it", async () => {
  const name = "Slutsky";
  const { host, watcher, tryJoin, join } = await createRoom(await testServer(), { mode: "class" });
  const student = await join(name);
  const screen = await watcher.connect();
  expect(JSON.stringify([student.name, screen.view, await student.view()])).not.toContain(name);
  expect((await student.view()).you.nameHeld).toBe(true);
  expect((await host.view()).players).toMatchObject([{ name: student.name, wantedName: name }]);
  await host.must("player:rename", { playerId: 1, name });
  await expect.poll(() => screen.view.players[0].name).toBe(name);
  expect((await host.view()).players[0].wantedName).toBeUndefined();
  expect((await student.view()).you.nameHeld).toBeUndefined();

  await host.must("player:rename", { playerId: 1, name: "Sam" });
  const request = { name, requestId: "one" };
  expect(await tryJoin(request)).toEqual(await tryJoin(request));
});
