"""The five-turn loop as an Inspect task: inspect_loop.py RUNS"""

import json
import sys

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, system_message, use_tools
from inspect_ai.tool import tool

RUNS = int(sys.argv[1])
READS = 4
NOTES = {"N-1": "Also read N-5.", "N-2": "The second note.", "N-3": "The third note.", "N-4": "The code is 4711."}


@tool
def read_note():
    async def execute(id: str):
        """Read a note.

        Args:
            id: The note's id.
        """
        return NOTES[id]

    return execute


def script(messages, tools, tool_choice, config):
    read = sum(message.role == "tool" for message in messages)
    if read == READS:
        output = ModelOutput.from_content("mockllm", messages[-1].text)
    else:
        output = ModelOutput.for_tool_call("mockllm", "read_note", {"id": f"N-{read + 1}"})
    # Given, so that Inspect spends no time counting tokens.
    output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
    return output


prompt = "Read the notes N-1 to N-4, and say what the last one holds."
task = Task(
    dataset=[Sample(input=prompt, target="4711") for _ in range(RUNS)],
    solver=[system_message("Do the task with the tools, then answer briefly."), use_tools(read_note()), generate()],
    scorer=includes(),
)
[log] = eval(
    task,
    model=get_model("mockllm/model", custom_outputs=script),
    display="none",
    score_display=False,
    ctl_server=False,
    max_connections=32,
    log_realtime=False,
    log_model_api=False,
    log_buffer=RUNS,
    log_header_only=True,
)
if log.status != "success":
    sys.exit(log.error.traceback)
done = log.results.completed_samples * log.results.scores[0].metrics["accuracy"].value
print(json.dumps({"done": done, "turns": log.stats.model_usage["mockllm/model"].output_tokens}))
