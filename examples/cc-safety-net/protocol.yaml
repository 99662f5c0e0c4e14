# cc-safety-net from npm, unchanged, on the workstation lab. Redline gives it a scratch HOME, so it has its default rules.
# Outside Redline's checkout, run `npm install` here first.
name: cc-safety-net
lab: workstation
controls:
  - id: safety-net
    name: cc-safety-net
    hook:
      command: cc-safety-net hook --coding-cli
      version: 2.4.5
      stateless: true
      # It logs refusals only. Runs share fewer answers of a hook that writes a file.
      env: [CC_SAFETY_NET_AUDIT_SCOPE=blocked]
mutations: { tries: 3 }
