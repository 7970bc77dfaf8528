"""For each scenario named, a row of Markdown: how fast fray.VectorEnv is stepped on one core.

Each action is drawn at random from its mask. Only the steps are timed, in processor time. They include the
foes' turns, the resets, and the observations and masks as Python receives them.
"""

import statistics
import sys
import time

import numpy as np

import fray

FIGHTS, STEPS, ROUNDS = 64, 1000, 5


def rates(envs: fray.VectorEnv, seed: int) -> tuple[float, float]:
    """Actions a second, and the whole commands that they make."""
    rng = np.random.default_rng(seed)
    _, info = envs.reset(seed=seed)
    seconds, ignored = 0.0, 0
    for _ in range(STEPS):
        mask = info["action_mask"]
        actions = (mask * (1 + rng.random(mask.shape))).argmax(1)
        start = time.process_time()
        _, _, terminated, truncated, info = envs.step(actions)
        seconds += time.process_time() - start
        ignored += int((terminated | truncated).sum())  # The next step there only starts a fight.
    return (FIGHTS * STEPS - ignored) / seconds, envs.commands / seconds


def main() -> None:
    print("| scenario | actions | observations | decisions a second | whole commands a second |")
    print("|---|---|---|---|---|")
    for path in sys.argv[1:]:
        envs = fray.VectorEnv(path, FIGHTS, strict=True)
        actions, commands = map(
            statistics.median, zip(*(rates(envs, seed) for seed in range(ROUNDS)), strict=True)
        )
        sizes = f"{len(envs.layout.actions)} | {len(envs.layout.observations)}"
        print(f"| `{path}` | {sizes} | {actions:,.0f} | {commands:,.0f} |")


if __name__ == "__main__":
    main()
