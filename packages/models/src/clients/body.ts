import { z } from "zod";
import { HttpError } from "../failure/http-error";
import type { Fetch } from "../transport";

const failureSchema = z.looseObject({ code: z.unknown().optional() }).or(z.string().min(1));
const bodySchema = z.union([
  z.object({ error: failureSchema }),
  z
    .object({ choices: z.tuple([z.object({ error: failureSchema })], z.unknown()) })
    .transform(({ choices }) => choices[0]),
]);

/** Reads each body before the library does: gateways report errors inside a 200. `mend` may put the rest right. */
export const readingBodies =
  (fetch: Fetch, mend: (body: unknown) => void = () => {}): Fetch =>
  async (address, init) => {
    const response = await fetch(address, init);
    const body = JSON.parse(await response.text());
    const error = bodySchema.safeParse(body).data?.error;
    if (error) {
      const status = typeof error === "string" ? Number.NaN : Number(error.code);
      throw new HttpError(status >= 400 && status < 600 ? status : 502, JSON.stringify(error));
    }
    mend(body);
    return Response.json(body, { headers: response.headers });
  };
