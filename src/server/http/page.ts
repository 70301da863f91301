// Serves the built web app.
import { join, sep } from "node:path";
import compress from "@fastify/compress";
import serveStatic from "@fastify/static";
import type { FastifyPluginAsync } from "fastify";
import type { HelmetOptions } from "helmet";

/** Helmet's defaults would move a LAN game to HTTPS, and block WebAssembly and the tiles' images. */
export const SECURITY_HEADERS: HelmetOptions = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", "blob:", "data:"],
      fontSrc: ["'self'", "data:"],
      workerSrc: ["'self'", "blob:"],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  // Over plain HTTP, browsers answer these two with errors in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

export const pageRoutes: FastifyPluginAsync<{ root: string }> = async (app, { root }) => {
  const hashedFiles = join(root, "assets") + sep;
  await app.register(compress, { encodings: ["br", "gzip"] });
  await app.register(serveStatic, {
    root,
    cacheControl: false,
    // A range of a compressed answer would count the wrong bytes.
    acceptRanges: false,
    setHeaders(reply, path) {
      reply.header("cache-control", path.startsWith(hashedFiles) ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
};
