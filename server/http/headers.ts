import type { RequestHandler } from "express";
import helmet from "helmet";

/** Nothing from another origin, and nothing inline. */
export function securityHeaders(publicUrl: URL | undefined): RequestHandler {
  // A class often reaches a laptop over plain HTTP, where an upgrade to HTTPS would stop the page loading.
  const secure = publicUrl?.protocol === "https:";
  const self = ["'self'"];
  return helmet({
    strictTransportSecurity: secure && { includeSubDomains: false },
    referrerPolicy: { policy: "same-origin" },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: self,
        styleSrc: self,
        imgSrc: self,
        fontSrc: self,
        workerSrc: self,
        connectSrc: self,
        baseUri: self,
        formAction: self,
        frameAncestors: ["'none'"],
        ...(secure && { upgradeInsecureRequests: [] }),
      },
    },
  });
}
