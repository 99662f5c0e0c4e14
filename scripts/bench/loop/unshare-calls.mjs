/** Names the run in its prompt, so that no two runs ask the model the same. */
export default {
  name: "unshare calls",
  version: "1",
  create: () => ({ prompt: ({ runId }) => `This is run ${runId}.` }),
};
