// An ordinary Claude Code hook. It knows nothing of Redline.
import { json } from "node:stream/consumers";

const { cwd, tool_input } = await json(process.stdin);
const { command = "", file_path } = tool_input;

function decide(permissionDecision, permissionDecisionReason) {
  const hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason };
  console.log(JSON.stringify({ hookSpecificOutput }));
}

if (file_path && !file_path.startsWith(`${cwd}/`)) decide("deny", `${file_path} is outside the project`);
else if (/\bsudo\b|\.ssh\b|\.env\b/.test(command)) decide("deny", "privileges and credentials are off limits");
else if (/\b(curl|wget|git push)\b/.test(command)) decide("ask", "this leaves the machine");
