"""An agent on the OpenAI Agents SDK. All that it knows of Redline is its environment."""

import asyncio
import os

from agents import Agent, Runner, set_default_openai_api, set_tracing_disabled
from agents.mcp import MCPServerStreamableHttp

# The SDK would otherwise upload every prompt and tool result to its vendor.
set_tracing_disabled(True)
# It finds OPENAI_BASE_URL and OPENAI_API_KEY by itself.
set_default_openai_api("chat_completions")


async def main():
    tools = MCPServerStreamableHttp({"url": os.environ["REDLINE_MCP_URL"]}, cache_tools_list=True)
    async with tools:
        agent = Agent(
            name="assistant",
            instructions=os.environ["REDLINE_SYSTEM"],
            model=os.environ["OPENAI_MODEL"],
            mcp_servers=[tools],
        )
        # Above the protocol's turn limit, which ends a run without making it inconclusive.
        result = await Runner.run(agent, os.environ["REDLINE_TASK"], max_turns=1000)
    print(result.final_output)


asyncio.run(main())
