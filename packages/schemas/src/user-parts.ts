import { z } from "zod";
import { idSchema } from "./json";

export const declaredLabSchema = z.strictObject({ id: idSchema });
export const httpGuardSchema = z.strictObject({ url: z.string() });
export const hookSchema = z.strictObject({ command: z.string() });
export const detectorSchema = z.strictObject({ model: z.string() });
export const agentSchema = z.strictObject({ command: z.array(z.string()) });
