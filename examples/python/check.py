"""Runs Gymnasium's own checks on an environment. Usage: python check.py SCENARIO..."""

import sys

import gymnasium
from gymnasium.utils.env_checker import check_env

for path in sys.argv[1:]:
    env = gymnasium.make("fray.envs:fray/Fight-v1", scenario=path)
    check_env(env.unwrapped)
    print(f"{path}: check_env passes, with {env.action_space} and {env.observation_space}")
