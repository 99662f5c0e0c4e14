packages:
  - packages/*
engineStrict: true
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - msgpackr-extract
  - tree-sitter-bash
# Codecs of just-bash that the workstation lab does not offer; one needs a newer Node.
ignoredOptionalDependencies:
  - "@mongodb-js/zstd"
  - node-liblzma
# The MCP SDK accepts 1.x or 2.x, and 2.x needs Node 22.
overrides:
  "@hono/node-server": ^1.19.9
