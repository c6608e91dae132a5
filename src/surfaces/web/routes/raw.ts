import type { FastifyInstance, RouteHandlerMethod, RouteShorthandOptions } from "fastify";

/** A route whose body is a file, whatever type it is said to have. With no `bodyLimit`, the body is left to stream. */
export function postRaw(
  app: FastifyInstance,
  url: string,
  options: RouteShorthandOptions,
  handler: RouteHandlerMethod,
): void {
  void app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    if (options.bodyLimit) scope.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));
    else scope.addContentTypeParser("*", (_, _body, done) => done(null));
    scope.post(url, options, handler);
  });
}

export const bytesOf = (body: unknown): Buffer => (body as Buffer | undefined) ?? Buffer.alloc(0);
