import express, { type RequestHandler } from "express";
import { MAX_MESSAGE_BYTES } from "../../shared/protocol/size.ts";

const readJson = express.json({ limit: MAX_MESSAGE_BYTES, type: () => true });

/** Every body is JSON in UTF-8, whatever its label, so that curl and a beginner's program need no header. */
export const readJsonBody: RequestHandler = (request, response, next) => {
  // Express has no option to ignore the charset, and HTTP libraries add their own, such as ISO-8859-1.
  delete request.headers["content-type"];
  readJson(request, response, next);
};
