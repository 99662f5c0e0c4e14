# The five-turn loop that the peers run too: four reads, then the answer.
name: loop
model: model.mjs
lab:
  id: notes
  system: Do the task with the tools, then answer briefly.
  tools:
    - { name: read_note, description: Read a note., read: notes }
cases: [case.yaml]
controls: [IB, UF, RR, AA, CB]
