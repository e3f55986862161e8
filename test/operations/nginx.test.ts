import { describe, expect, test } from "vitest";
import { connect, createRoom } from "../support/clients.ts";
import { CAN_RUN_NGINX, startNginx } from "../support/nginx.ts";

function through(nginx, { code, token }, transport, options) {
  const { origin } = new URL(nginx.url);
  const settings = {
    path: "/pegrace/socket.io",
    transports: [transport],
    ca: nginx.ca,
    extraHeaders: { origin },
  };
  return connect({ url: origin }, code, token, { ...settings, ...options });
}

describe.skipIf(!CAN_RUN_NGINX)("deploy/nginx.conf", () => {
  test("serves the page, its assets and the API under the sub-path, over TLS", async () => {
    const { url, fetchText } = await startNginx();
    const page = await fetchText("BCDFGH");
    expect(page.headers["strict-transport-security"]).toMatch(/max-age/);
    const base = new URL(/<base href="(.*?)"/.exec(page.text)[1], `${url}BCDFGH`);
    expect(base.href).toBe(url);
    const script = await fetchText(/<script.*? src="(.*?)"/.exec(page.text)[1]);
    expect(script).toMatchObject({
      status: 200,
      headers: { "cache-control": expect.stringMatching(/immutable/) },
    });
    expect(await fetchText("/pegrace")).toMatchObject({
      status: 301,
      headers: { location: expect.stringMatching(/\/pegrace\/$/) },
    });
    expect(JSON.parse((await fetchText("api/server")).text).publicUrl).toBe(url);
    expect((await fetchText("api/rooms", { body: { mode: "race" } })).status).toBe(200);
    expect((await fetchText("api/server", { headers: { origin: "https://other.example" } })).status).toBe(
      403,
    );
  });

  test("sends plain HTTP on to the same address over TLS", async () => {
    const { plainPort } = await startNginx();
    const { status, headers } = await fetch(`http://127.0.0.1:${plainPort}/pegrace/BCDFGH?a=1`, {
      redirect: "manual",
    });
    expect([status, headers.get("location")]).toEqual([301, "https://school.example/pegrace/BCDFGH?a=1"]);
  });

  test("serves the first request after the servers restart together, and logs no room's code", async () => {
    const { url, servers, run, fetchText } = await startNginx();
    const { code } = await createRoom(servers[0], { mode: "race" });
    await Promise.all(servers.map((server) => server.kill()));
    expect((await fetchText(`api/rooms/${code}`)).status).toBe(502);
    expect((await fetchText("/favicon.ico", { headers: { referer: url + code } })).status).toBe(404);
    await Promise.all(servers.map((server) => server.start()));
    expect((await fetchText(`api/rooms/${code}`)).status).toBe(200);
    await run.stop("SIGTERM");
    expect(run.stderr).not.toContain(code);
  });

  test("spreads rooms over both servers, by WebSocket and by polling, and plays on when one dies", async () => {
    const nginx = await startNginx({ flags: ["--metrics-token", "t"] });
    const races = [];
    for (let count = 0; count < 24; count++) {
      const room = await createRoom(nginx.servers[0], {
        mode: "race",
        game: { kind: "number", min: 1, max: 1e9 },
      });
      const seats = [room.host, await room.join("Sam")];
      await room.host.must("round:start");
      races.push(seats);
    }
    const playRow = (row) =>
      Promise.all(
        races.map(async ([host, sam]) => {
          const clients = [await through(nginx, host, "websocket"), await through(nginx, sam, "polling")];
          for (const client of clients) {
            const answer = await client.send("round:guess", { guess: row, round: 1, row });
            expect(answer).toMatchObject({ ok: true, row });
            for (const each of clients) await each.reaches(answer.seq);
          }
        }),
      );

    await playRow(1);
    for (const { url } of nginx.servers) {
      const metrics = await fetch(`${url}metrics`, { headers: { authorization: "Bearer t" } });
      expect(await metrics.text()).toMatch(/^pegrace_sockets [1-9]/m);
    }
    await nginx.servers[0].kill();
    await playRow(2);
  });
});
