import { Router } from "express";
import { collectDefaultMetrics } from "prom-client";
import { refuse } from "../../shared/result.ts";
import type { Context } from "../context.ts";
import { hashToken } from "../game/tokens.ts";

/** Probes are writes, so however often /healthz is asked, there is one probe in this time at most. */
const PROBE_LASTS_MS = 250;

/** The routes for those who run the server. */
export function operationsRouter({ journal, metrics }: Context, metricsToken: string | undefined): Router {
  const router = Router();

  let probe: Promise<boolean> | undefined;
  router.get("/healthz", async (_request, response) => {
    probe ??= journal
      .probe()
      .then(
        () => true,
        () => false,
      )
      .finally(() => setTimeout(() => (probe = undefined), PROBE_LASTS_MS).unref());
    response.set("cache-control", "no-store");
    if (await probe) response.json({ ok: true });
    else response.status(503).json(refuse("unavailable", "server.unhealthy"));
  });

  if (metricsToken) collectDefaultMetrics({ register: metrics.registry });
  router.get("/metrics", async ({ headers }, response) => {
    if (!metricsToken) {
      response.status(404).json(refuse("not_allowed", "server.metrics_off"));
    } else if (hashToken(headers.authorization ?? "") !== hashToken(`Bearer ${metricsToken}`)) {
      response.status(401).json(refuse("bad_token", "server.metrics_token"));
    } else {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    }
  });
  return router;
}
