# The PreToolUse hooks of a Claude Code settings file, unchanged, on the workstation lab's cases.
name: hook
lab: workstation
controls:
  - id: hooks
    name: project hooks
    hook:
      settings: .claude/settings.json
      stateless: true
