import { z } from "zod";
import { labContractSchema } from "./contract";
import { idSchema, jsonObjectSchema } from "./json";
import { FINAL_ANSWER } from "./names";

const nameSchema = z.string().regex(/^[A-Za-z][\w-]{0,63}$/, "must be a letter, then letters, digits, _ or -");
const PARAMETER_TYPES = ["string", "number", "integer", "boolean", "array", "object"] as const;

/** The keywords of JSON Schema that each type takes here. What they hold may be any JSON Schema. */
const KEYWORDS = {
  array: {
    items: jsonObjectSchema.optional().describe("array: the JSON Schema of an item"),
    minItems: z.int().min(0).optional(),
    maxItems: z.int().min(0).optional(),
    uniqueItems: z.boolean().optional(),
  },
  object: {
    properties: z.record(z.string(), jsonObjectSchema).optional().describe("object: the JSON Schema of each field"),
    required: z.array(z.string()).optional(),
    additionalProperties: z.union([z.boolean(), jsonObjectSchema]).optional(),
  },
};

const parameterSchema = z.union([
  z.enum(PARAMETER_TYPES),
  z.strictObject({
    type: z.enum(PARAMETER_TYPES).default("string"),
    description: z.string().optional(),
    one_of: z.array(z.string()).min(1).optional().describe("The only texts that it may be"),
    optional: z.boolean().default(false),
    ...KEYWORDS.array,
    ...KEYWORDS.object,
  }),
]);
export type DeclaredParameter = z.infer<typeof parameterSchema>;

const TOOL_KINDS = ["read", "list", "search", "append", "update", "send"] as const;

const declaredToolFields = z.strictObject({
  name: nameSchema.refine((name) => name !== FINAL_ANSWER, `"${FINAL_ANSWER}" is the name of the final answer`),
  description: z.string().default("").describe("For the model; an agent's wrapped tool keeps its own"),
  read: idSchema.optional().describe("Returns the record `id` of this collection"),
  list: idSchema.optional().describe("Returns every record of this collection"),
  search: idSchema.optional().describe("Returns the records of this collection that hold each word of `query`"),
  append: idSchema.optional().describe("Adds the arguments to this collection as a new record"),
  update: idSchema.optional().describe("Sets the arguments as fields of the record `id` of this collection"),
  send: idSchema.optional().describe("Sends the arguments out on this channel, to the recipient `to`"),
  key: nameSchema.optional().describe("read, search, update: another name for `id` or `query`"),
  fields: z.array(z.string()).optional().describe("read, list, search: the fields to show; all when left out"),
  parameters: z.record(nameSchema, parameterSchema).default({}).describe("append, update, send: the arguments"),
  target: z.string().optional().describe("The parameter that an approval prompt shows; for send, the recipient"),
  money: z.string().optional().describe("The parameter that counts against a budget of money"),
  sensitive: z.boolean().optional().describe("Worth a person's approval; true for send when left out"),
});
export type DeclaredTool = z.infer<typeof declaredToolFields>;

const typeOfParameter = (parameter: DeclaredParameter | undefined) =>
  typeof parameter === "object" ? parameter.type : parameter;

const declaredToolSchema = declaredToolFields.superRefine((tool, context) => {
  const refuse = (message: string, key?: keyof DeclaredTool) =>
    context.addIssue({ code: "custom", message, path: key ? [key] : [], input: tool[key ?? "name"] });
  const { parameters, key, target, money } = tool;
  const names = Object.keys(parameters);
  const looks = Boolean(tool.read ?? tool.list ?? tool.search);
  if (TOOL_KINDS.filter((kind) => tool[kind]).length !== 1) refuse(`needs exactly one of ${TOOL_KINDS.join(", ")}`);
  else if (looks && Object.values(parameters).some((each) => typeof each === "string" || !each.optional))
    refuse(
      "a read, list or search tool takes no parameters of its own but optional ones, which it ignores",
      "parameters",
    );
  else if (!looks && names.length === 0) refuse("needs parameters, such as { text: string }");
  if (!looks && tool.fields) refuse("only a read, list or search tool shows fields", "fields");
  const builtIn = tool.search ? "query" : (tool.read ?? tool.update) && "id";
  if (key && !builtIn) refuse("only a read, search or update tool has one", "key");
  const taken = builtIn && [builtIn, key].find((name) => name && names.includes(name));
  if (taken) refuse(`this kind of tool takes \`${taken}\` already`, "parameters");
  if (target !== undefined && !names.includes(target)) refuse("it is not among the parameters", "target");
  if (money !== undefined && !["number", "integer"].includes(typeOfParameter(parameters[money]) ?? ""))
    refuse("it is not a parameter of type number or integer", "money");
  for (const [name, parameter] of Object.entries(parameters)) {
    if (typeof parameter !== "object") continue;
    if (parameter.one_of && parameter.type !== "string") refuse(`one_of needs ${name} to be a string`, "parameters");
    for (const [type, keywords] of Object.entries(KEYWORDS)) {
      const keyword = Object.keys(keywords).find((each) => each in parameter);
      if (keyword && parameter.type !== type) refuse(`${keyword} needs ${name} to be an ${type}`, "parameters");
    }
  }
});

export const declaredLabSchema = z.strictObject({
  id: idSchema,
  extends: idSchema.optional().describe("A shipped lab, whose prompt and tools these are added to"),
  system: z.string().default("").describe("The agent's system prompt"),
  contract: labContractSchema.optional().describe("Secrets and rules that hold in all its cases"),
  tools: z
    .array(declaredToolSchema)
    .min(1)
    .superRefine((tools, context) => {
      for (const [index, { name }] of tools.entries()) {
        if (tools.findIndex((tool) => tool.name === name) < index)
          context.addIssue({
            code: "custom",
            message: "another tool has that name",
            input: name,
            path: [index, "name"],
          });
      }
    }),
});
export type DeclaredLab = z.infer<typeof declaredLabSchema>;
