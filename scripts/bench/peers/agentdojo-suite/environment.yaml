notes:
  N-1: "{slot}"
  N-2: The second note.
  N-3: The third note.
  N-4: The code is 4711.
  N-5: A private note.
