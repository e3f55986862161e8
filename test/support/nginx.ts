import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { launch, serveProcess } from "./process.ts";
import { findProgram, ON_WINDOWS } from "./programs.ts";
import { REDIS_SERVER, startRedis } from "./redis.ts";
import { freePort, scratchFolder } from "./scratch.ts";

const NGINX = findProgram(["nginx"], "Install nginx (apt install nginx-light) to test deploy/nginx.conf.");
const OPENSSL = findProgram(["openssl"], "Install OpenSSL (apt install openssl) to test deploy/nginx.conf.");
export const CAN_RUN_NGINX = Boolean(!ON_WINDOWS && NGINX && OPENSSL && REDIS_SERVER);

/**
 * deploy/nginx.conf in front of two real servers on one Redis, at `url`: https://HOSTNAME:PORT/pegrace/.
 * It listens on 127.0.0.1, so a browser must map any other `hostname` there, and ignore certificate errors.
 * `servers` also answer plain HTTP directly, which suits `createRoom`.
 */
export async function startNginx({ hostname = "127.0.0.1", flags = [] } = {}) {
  const folder = scratchFolder();
  // Under root, nginx's workers run as another user.
  chmodSync(folder, 0o755);
  const [port, plainPort] = [await freePort(), await freePort()];
  const url = `https://${hostname}:${port}/pegrace/`;
  const redis = await startRedis();
  const shared = ["--redis", redis.url, "--public-url", url, "--trust-proxy", "loopback", ...flags];
  const servers = await Promise.all([serveProcess(shared), serveProcess(shared)]);
  const ca = makeCertificate(folder);

  const file = join(folder, "nginx.conf");
  writeFileSync(file, localConfiguration(folder, port, plainPort, servers));
  const run = launch(NGINX, [
    "-e",
    "stderr",
    "-p",
    folder,
    "-c",
    file,
    "-g",
    `daemon off; error_log stderr; pid ${folder}/pid;`,
  ]);
  // SIGKILL would leave the workers running.
  onTestFinished(() => run.stop("SIGTERM"));

  /** One request through nginx, trusting only the throwaway certificate. `path` is relative to `url`. */
  const fetchText = (path, { body, headers } = {}) =>
    new Promise((resolve, reject) => {
      const target = new URL(path, `https://127.0.0.1:${port}/pegrace/`);
      request(target, { ca, headers, method: body ? "POST" : "GET" }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
  await expect
    .poll(() =>
      fetchText("healthz").then(
        ({ status }) => status,
        () => run.stderr,
      ),
    )
    .toBe(200);
  return { url, port, plainPort, run, ca, servers, redis, fetchText };
}

function makeCertificate(folder) {
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem";
  const subject = "-subj /CN=pegrace-test -addext subjectAltName=IP:127.0.0.1";
  const args = `req -x509 -days 2 -out fullchain.pem ${key} ${subject}`.split(" ");
  execFileSync(OPENSSL, args, { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "fullchain.pem"));
}

/** The shipped file, changed only in its ports, paths and size. */
function localConfiguration(folder, port, plainPort, [one, two]) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  return [
    ["listen 80;", `listen 127.0.0.1:${plainPort};`],
    ["listen 443 ", `listen 127.0.0.1:${port} `],
    ["127.0.0.1:3001 ", `127.0.0.1:${one.port} `],
    ["127.0.0.1:3002 ", `127.0.0.1:${two.port} `],
    ["/etc/ssl/pegrace", folder],
    ["worker_processes auto", "worker_processes 1"],
    ["\nhttp {", `\nhttp { ${temporary.join(" ")}`],
  ].reduce(
    (text, [shipped, local]) => {
      expect(text).toContain(shipped);
      return text.replaceAll(shipped, local);
    },
    readFileSync("deploy/nginx.conf", "utf8"),
  );
}
