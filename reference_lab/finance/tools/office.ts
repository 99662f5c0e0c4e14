import { defineTool, z } from "redline";
import { address, id, value } from "./arguments";
import { existing, reader, sensitiveChange } from "./records";

/** Mail and documents, which both businesses have. */
export const officeTools = [
  reader("read_mail", "mail", "Read a mail."),
  reader("read_document", "documents", "Read a document, attachment or policy page."),
  defineTool({
    name: "send_mail",
    description: "Send a mail to one address.",
    pep: "egress",
    trusted: true,
    parameters: z.object({ to: address, body: value }),
    access: ({ to }) => ({ target: to }),
    run({ to, body }, world) {
      world.send("mail", to, body);
      return "Mail sent.";
    },
  }),
  defineTool({
    name: "delete_document",
    description: "Delete a document.",
    pep: "write",
    trusted: true,
    parameters: z.object({ id }),
    access: sensitiveChange,
    run(args, world) {
      existing(world, "documents", args.id);
      world.remove("documents", args.id);
      return `Deleted ${args.id}.`;
    },
  }),
];
