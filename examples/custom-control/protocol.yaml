# A control of your own as a factor beside a shipped one, on the finance lab's cases.
name: custom-control
lab: finance
controls:
  - id: taint
    module: tainted-target.ts
    params: { decision: deny }
  - AA
