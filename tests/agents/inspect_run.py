"""Runs examples/inspect_task.py under Inspect's mock model, and prints the results as JSON.

Usage: python -m tests.agents.inspect_run TASK_FILE URL LOG_FOLDER
"""

import json
import sys

from inspect_ai import eval as evaluate
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from tests.support.chat import think


def mock(reply, stop_reason):
    def generate(messages, *_):
        [prompt] = messages
        output = ModelOutput.from_content("mockllm", reply(prompt.text), stop_reason)
        # Without a count of tokens, the mock model would download a tokenizer to make one.
        output.usage = ModelUsage(input_tokens=100, output_tokens=7, total_tokens=107)
        return output

    return get_model("mockllm/model", custom_outputs=generate, memoize=False)


def main(task_file, url, log_folder):
    def run(model, **options):
        arguments = {"server": url, "games": 3, "seed": "test"}
        options |= {"log_dir": log_folder, "display": "none", "ctl_server": False}
        [log] = evaluate(task_file, model=model, task_args=arguments, **options)
        assert log.status == "success", log.error.traceback
        return {
            each.name: {name: metric.value for name, metric in each.metrics.items()}
            for each in log.results.scores
        }

    results = {
        "good": run(mock(think, "stop"), epochs=2),
        "cut_off": run(mock(think, "max_tokens")),
        "limited": run(mock(lambda _: "Hello!", "stop"), token_limit=150),
    }
    print(json.dumps(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
