# Outside Redline's checkout, run `npm install` here first.
name: typescript-agent
lab: finance
controls: [IB, AA]
suts:
  - id: my-agent
    agent:
      command: [jiti, agent.ts]
      # Leave this out to have the command started for each run.
      persistent: true
