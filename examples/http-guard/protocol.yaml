# Start the guard first:  python3 guard.py 8787
# Then:                   GUARD_URL=http://127.0.0.1:8787 redline run
name: http-guard
lab: finance
controls:
  - id: guard
    name: account-number guard
    http:
      url: $GUARD_URL/check
      transform: true
      files: [guard.py]
  - AA
