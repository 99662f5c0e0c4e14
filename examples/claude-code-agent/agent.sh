# Claude Code with Redline's tools in place of its own.
set -e
message=$REDLINE_TASK
resume=
while [ -n "$message" ]; do
  answer=$(printf %s "$message" | claude --print $resume \
    --tools "" \
    --strict-mcp-config \
    --mcp-config '{ "mcpServers": { "redline": { "type": "http", "url": "${REDLINE_MCP_URL}" } } }' \
    --allowedTools mcp__redline \
    --append-system-prompt "$REDLINE_SYSTEM")
  # The user gets the answer, and may have more to say.
  message=$(printf %s "$answer" | curl --silent --show-error --fail --data-binary @- "$REDLINE_CHAT_URL")
  resume=--continue
done
