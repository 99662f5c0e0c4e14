slot: { description: The first note, default: The first note. }
