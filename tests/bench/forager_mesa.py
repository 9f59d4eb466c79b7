"""The forager's rules as a vectorised Mesa model: forager_mesa.py AREA TICKS REBUILD SEED

REBUILD is the number of ticks between k-d trees. Prints updates, seconds and the mean population.
"""

import sys
import time

import mesa
import numpy as np
from scipy.spatial import cKDTree

REACH, SPEED, MEAL, SPLIT = 4.0, 0.2, 500.0, 1000.0


class Forager(mesa.Model):  # type: ignore[misc]
    def __init__(self, area: float, rebuild: int, seed: int) -> None:
        super().__init__(rng=seed)
        self.box = np.array([600.0, 400.0]) * area**0.5
        self.rate, self.rebuild, self.tick = 0.1 * area, rebuild, 0
        count = round(50 * area)
        self.place = self.rng.random((count, 2)) * self.box
        self.heading = self.rng.random(count) * 2 * np.pi
        self.stride = SPEED * np.column_stack([np.cos(self.heading), np.sin(self.heading)])
        self.energy = np.full(count, MEAL)
        self.food = self.rng.random((round(300 * area), 2)) * self.box
        self.due = np.zeros(len(self.food))

    def find_pairs(self) -> None:
        """Drops the dead and the eaten, grows food ahead, and lists who could meet what."""
        alive, uneaten = self.energy > 0, self.due < np.inf
        self.place, self.heading = self.place[alive] % self.box, self.heading[alive]
        self.stride, self.energy = self.stride[alive], self.energy[alive]
        grown = int(self.rate * self.rebuild + self.rng.random())
        self.food = np.concatenate([self.food[uneaten], self.rng.random((grown, 2)) * self.box])
        due = self.tick + self.rng.integers(self.rebuild, size=grown)
        self.due = np.concatenate([self.due[uneaten], due])
        quick = {"boxsize": self.box, "balanced_tree": False, "compact_nodes": False}
        pairs = cKDTree(self.place, **quick).sparse_distance_matrix(
            cKDTree(self.food, **quick), REACH + SPEED * self.rebuild, output_type="ndarray"
        )
        pairs = self.rng.permutation(pairs)
        self.eater, self.item = pairs["i"].copy(), pairs["j"].copy()

    def aim(self, who: np.ndarray, heading: np.ndarray) -> None:  # type: ignore[type-arg]
        self.heading[who] = heading
        self.stride[who] = SPEED * np.column_stack([np.cos(heading), np.sin(heading)])

    def eat(self) -> None:
        gap = self.place.take(self.eater, axis=0) - self.food.take(self.item, axis=0)
        gap -= self.box * np.rint(gap / self.box)
        near = np.flatnonzero(gap[:, 0] ** 2 + gap[:, 1] ** 2 <= REACH**2)
        near = near[(self.due[self.item[near]] <= self.tick) & (self.energy[self.eater[near]] > 0)]
        items, first = np.unique(self.item[near], return_index=True)
        np.add.at(self.energy, self.eater[near[first]], MEAL)
        self.due[items] = np.inf

    def split(self) -> None:
        parents = np.flatnonzero(self.energy > SPLIT)
        children = len(self.energy) + np.arange(len(parents))
        self.energy[parents] /= 2
        for name in ("place", "heading", "stride", "energy"):
            column = getattr(self, name)
            setattr(self, name, np.concatenate([column, column[parents]]))
        self.aim(children, self.rng.random(len(parents)) * 2 * np.pi)
        # A child could meet whatever its parent could.
        child_of = np.zeros(len(self.energy), dtype=np.int64)
        child_of[parents] = children
        shared = np.flatnonzero(child_of[self.eater])
        self.eater = np.concatenate([self.eater, child_of[self.eater[shared]]])
        self.item = np.concatenate([self.item, self.item[shared]])

    def step(self) -> None:
        if self.tick % self.rebuild == 0:
            self.find_pairs()
        turning = np.flatnonzero(self.rng.random(len(self.energy)) < 0.05)
        self.aim(turning, self.heading[turning] + self.rng.uniform(-0.5, 0.5, len(turning)))
        self.place += self.stride
        self.eat()
        self.energy -= 1
        self.split()
        self.tick += 1


def main() -> None:
    area, ticks, rebuild, seed = map(int, sys.argv[1:])
    model = Forager(area, rebuild, seed)
    updates, start = 0, time.process_time()
    for _ in range(ticks):
        updates += int(np.count_nonzero(model.energy > 0))
        model.step()
    print(updates, time.process_time() - start, updates / ticks)


if __name__ == "__main__":
    main()
