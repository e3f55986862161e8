import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Router } from "express";
import compressedFiles from "express-static-gzip";

export interface Page {
  /** Changes with every build of the web app. */
  release: string;
  router: Router;
}

/** Serves the built web app: hashed assets, and the one HTML page at every other path. */
export function loadPage(publicUrl: URL | undefined): Page {
  const file = createRequire(import.meta.url).resolve("#page");
  const built = readFileSync(file, "utf8");
  const release = createHash("sha256").update(built).digest("hex").slice(0, 12);
  const html = built.replace('name="release" content=""', `name="release" content="${release}"`);

  const router = Router();
  router.use(
    "/assets",
    compressedFiles(join(dirname(file), "assets"), {
      enableBrotli: true,
      orderPreference: ["br"],
      index: false,
      serveStatic: { immutable: true, maxAge: "1y" },
    }),
  );
  router.use((request, response, next) => {
    // People leave out a sub-path's last slash, without which every relative address would leave the app.
    if (`${request.path}/` === publicUrl?.pathname) response.redirect(publicUrl.pathname);
    else next();
  });
  router.get(/^\/(?!assets\/)[^.]*$/, (request, response) => {
    // A relative base finds the app's root from any depth, under whatever sub-path a proxy has put it.
    const base = "../".repeat(request.path.split("/").length - 2) || "./";
    response.set("cache-control", "no-cache").send(html.replace('<base href="/"', `<base href="${base}"`));
  });
  return { release, router };
}
