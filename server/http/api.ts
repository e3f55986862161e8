/** The HTTP door. */
import express, { type ErrorRequestHandler, type Request, type Response, Router } from "express";
import type { Reach } from "../../shared/protocol/commands.ts";
import { MAX_MESSAGE_BYTES, TOO_LARGE } from "../../shared/protocol/size.ts";
import { type Answer, HTTP_STATUS, isPassing, refuse } from "../../shared/result.ts";
import type { Context } from "../context.ts";
import { credentialsFor } from "../game/actor.ts";
import type { Gate } from "../network.ts";
import { reportCsv } from "../reports/csv.ts";
import type { Admission, Caller, Desk } from "../rooms/desk.ts";

const LONG_POLL_MS = 25_000;

type RoomRequest = Request<Record<string, string>>;
type RoomRoute = (
  admission: Admission,
  caller: Caller,
  request: RoomRequest,
  response: Response,
) => Promise<void>;

export function apiRouter(context: Context, desk: Desk, gate: Gate, reach: () => Reach): Router {
  const callerOf = (request: Request): Caller => {
    const token = request.headers.authorization?.replace(/^bearer\s*/i, "").trim();
    return {
      address: gate.addressOf(request),
      credentials: token === undefined ? null : credentialsFor(token),
    };
  };

  const inRoom = (route: RoomRoute) => async (request: RoomRequest, response: Response) => {
    const caller = callerOf(request);
    const admission = await desk.visit(caller, request.params.code ?? "");
    if (!admission.ok) return send(response, admission);
    await route(admission, caller, request, response);
  };

  const router = Router();
  router.use((request, response, next) => {
    response.set("cache-control", "no-store");
    if (gate.isOwnOrigin(request)) next();
    else send(response, refuse("not_allowed", "Pages from other origins may not call this server."));
  });
  // Any content type is read as JSON, so that curl and a beginner's program need no header.
  router.use(express.json({ limit: MAX_MESSAGE_BYTES, type: () => true }));

  router.get("/server", (_request, response) => send(response, { ok: true, ...reach() }));
  router.post("/rooms", async (request, response) =>
    send(response, await desk.create(callerOf(request), request.body)),
  );
  router.get("/rooms/:code/invitation", async (request, response) => {
    send(response, await desk.invite(callerOf(request), request.params.code));
  });
  router.post("/rooms/:code/players", async (request, response) => {
    send(response, await desk.join(callerOf(request), request.params.code, request.body));
  });
  router.get(
    "/rooms/:code",
    inRoom(async ({ room }, caller, { query: { after } }, response) => {
      if (after === undefined) return send(response, await desk.view(room, caller));
      if (!/^-?\d{1,15}$/.test(String(after))) {
        return send(
          response,
          refuse("invalid_request", "after must be a whole number: the seq of your last view."),
        );
      }
      send(response, await desk.view(room, caller, { after: Number(after), signal: patience(response) }));
    }),
  );
  router.get(
    "/rooms/:code/report.json",
    inRoom(async (admission, _caller, _request, response) => send(response, await desk.report(admission))),
  );
  router.get(
    "/rooms/:code/report.csv",
    inRoom(async (admission, _caller, { query }, response) => {
      const result = await desk.report(admission);
      if (!result.ok) return send(response, result);
      const csv = reportCsv(result.report, query.separator === "semicolon" ? ";" : ",");
      response.attachment(`pegrace-${result.report.code}.csv`).send(csv);
    }),
  );
  router.post("/rooms/:code/:area/:verb", async (request, response) => {
    const { code, area, verb } = request.params;
    send(response, await desk.commandAt(code, callerOf(request), `${area}:${verb}`, request.body));
  });

  router.use((_request, response) => {
    response
      .status(404)
      .json(refuse("invalid_request", "There is no such route. Check the method and the path."));
  });
  router.use(answerErrors(context));
  return router;
}

function send<Fields>(response: Response, answer: Answer<Fields>): void {
  if (!answer.ok && isPassing(answer.error)) response.set("retry-after", "1");
  response.status(answer.ok ? 200 : HTTP_STATUS[answer.error.code]).json(answer);
}

/** Gives up when the wait is over or the client has gone. */
function patience(response: Response): AbortSignal {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), LONG_POLL_MS);
  response.on("close", () => {
    clearTimeout(timer);
    controller.abort();
  });
  return controller.signal;
}

export function answerErrors({ log }: Context): ErrorRequestHandler {
  return (error: { status?: number; type?: string }, _request, response, _next) => {
    const { status = 500, type } = error;
    if (status === 413) return send(response, TOO_LARGE);
    if (status < 500) {
      const cause =
        type === "entity.parse.failed" ? "The body must be a JSON object." : "The request cannot be read.";
      return send(response, refuse("invalid_request", cause));
    }
    log.error({ err: error }, "an HTTP request failed");
    send(response, refuse("unavailable", "The server could not handle that. Try again in a moment."));
  };
}
