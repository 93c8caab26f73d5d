"""Learns to win SMAC's 3m from nothing, with NumPy alone, by proximal policy optimisation.

The three Marines share one network. A second one, the critic, sees the global state."""

import itertools
import time
from typing import Any

import numpy as np
import rulewright
from numpy.typing import NDArray

Array = NDArray[Any]

GAMES = 256
STEPS = 16  # In each game, between rounds of learning.
MINIBATCHES = 8
HIDDEN = 64
LEARNING_RATE = 0.001
DISCOUNT = 0.99
TRACE_DECAY = 0.8
CLIP = 0.2
CURIOSITY = 0.06  # The weight of the policy's entropy.
GOAL = 0.9
MOST_ROUNDS = 3000

luck = np.random.default_rng(1)


class Network:
    """Two hidden layers, trained by Adam."""

    def __init__(self, inputs: int, outputs: int) -> None:
        sizes = list(itertools.pairwise((inputs, HIDDEN, HIDDEN, outputs)))
        self.weights = [
            luck.standard_normal(size, np.float32) * (2 / size[0]) ** 0.5 for size in sizes
        ]
        self.weights[-1] *= 0.01
        self.biases = [np.zeros(size[1], np.float32) for size in sizes]
        self.moments = [
            np.zeros((2, *each.shape), np.float32) for each in self.weights + self.biases
        ]

    def __call__(self, values: Array) -> Array:
        self.inputs: list[Array] = []
        for weights, biases in zip(self.weights, self.biases, strict=True):
            self.inputs.append(np.maximum(values, 0) if self.inputs else values)
            values = self.inputs[-1] @ weights + biases
        return values

    def climb(self, pull: Array) -> None:
        """Moves the last call's outputs in the direction `pull`."""
        pulls = [pull]
        for weights, inputs in zip(self.weights[:0:-1], self.inputs[:0:-1], strict=True):
            pulls.insert(0, pulls[0] @ weights.T * (inputs > 0))
        slopes = [inputs.T @ each for inputs, each in zip(self.inputs, pulls, strict=True)]
        slopes += [each.sum(axis=0) for each in pulls]
        for values, (mean, square), slope in zip(
            self.weights + self.biases, self.moments, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            values += LEARNING_RATE * mean / (np.sqrt(square) + 1e-8)


def chances_of(scores: Array, masks: Array) -> Array:
    scores = np.where(masks, scores, -np.inf)
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float32)


def gather(envs: rulewright.VectorEnv, actor: Network, seen: Array, masks: Array) -> list[Array]:
    """Plays on in every game, and stacks what happened by step."""
    history = []
    for _ in range(STEPS):
        chances = chances_of(actor(seen.reshape(-1, seen.shape[-1])).reshape(masks.shape), masks)
        # In a race of exponential clocks, each wins with its own chance.
        actions = (chances / (luck.standard_exponential(chances.shape) + 1e-12)).argmax(axis=-1)
        before = seen, masks, envs.state(), chances, actions
        seen, rewards, _, _, info = envs.step(actions)
        masks = info["action_mask"]
        history.append((*before, rewards / 10, info["outcome"]))
    return [np.stack(each) for each in zip(*history, strict=True)] + [seen, masks]


def judge(critic: Network, states: Array, rewards: Array, goes_on: Array) -> Array:
    """How much better each step turned out than the critic expected. It then learns from that."""
    values = critic(states.reshape(-1, states.shape[-1])).reshape(STEPS + 1, GAMES)
    advantages = np.zeros_like(values)
    for step in reversed(range(STEPS)):
        future = values[step + 1] + TRACE_DECAY * advantages[step + 1]
        advantages[step] = rewards[step] + DISCOUNT * future * goes_on[step] - values[step]
    rows, targets = states.reshape(-1, states.shape[-1]), (values + advantages).reshape(-1, 1)
    for batch in np.array_split(luck.permutation(STEPS * GAMES), MINIBATCHES):
        critic.climb(targets[batch] - critic(rows[batch]))
    return np.asarray(advantages[:-1] / (advantages.std() + 1e-8))


def improve(
    actor: Network, seen: Array, masks: Array, old: Array, actions: Array, advantages: Array
) -> None:
    taken = np.eye(masks.shape[-1], dtype=np.float32)[actions]
    for batch in np.array_split(luck.permutation(len(seen)), MINIBATCHES):
        chances = chances_of(actor(seen[batch]), masks[batch])
        ratios = (chances * taken[batch]).sum(axis=1) / (old[batch] * taken[batch]).sum(axis=1)
        is_near = (ratios - 1) * np.sign(advantages[batch]) < CLIP
        pull = (taken[batch] - chances) * (advantages[batch] * ratios * is_near)[:, None]
        surprise = -chances * np.log(chances + 1e-20)
        actor.climb(pull + CURIOSITY * (surprise - chances * surprise.sum(axis=1, keepdims=True)))


def main() -> None:
    envs = rulewright.make_vec("smac/3m", GAMES, threads=1, autoreset_mode="SameStep")
    seen, info = envs.reset(seed=1)
    masks = info["action_mask"]
    actor, critic = Network(seen.shape[-1], masks.shape[-1]), Network(envs.state().shape[-1], 1)
    start = time.perf_counter()
    wins = episodes = 0
    for number in range(1, MOST_ROUNDS + 1):
        all_seen, all_masks, states, chances, actions, rewards, outcomes, seen, masks = gather(
            envs, actor, seen, masks
        )
        states = np.concatenate([states, envs.state()[None]])
        advantages = judge(critic, states, rewards, outcomes == rulewright.Outcome.UNDECIDED)
        chose = all_masks.sum(axis=-1) > 1
        shared = np.broadcast_to(advantages[..., None], chose.shape)
        improve(actor, *(each[chose] for each in (all_seen, all_masks, chances, actions, shared)))

        wins += int(np.sum(outcomes == rulewright.Outcome.FIRST_WINS))
        episodes += int(np.count_nonzero(outcomes))
        if number % 100 == 0 or number == 3:
            seconds = time.perf_counter() - start
            print(f"{seconds:5.1f} s {number * STEPS * GAMES:10,} steps: won {wins / episodes:.0%}")
            if wins / episodes >= GOAL:
                return
            wins = episodes = 0
    raise SystemExit("It did not learn to win.")


if __name__ == "__main__":
    main()
