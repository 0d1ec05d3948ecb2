"""Running a search's restarts across executors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from adjspark.clustering.restarts import Descent, Search, in_process
from adjspark.spark.engine import Engine
from adjspark.store.folder import RunFolder
from adjspark.store.staging import Staged, staged


@dataclass(frozen=True)
class OnExecutors:
    """A `Runner` for `best_partition`."""

    engine: Engine
    folder: RunFolder

    def __call__(self, search: Search, seed: int, numbers: Sequence[int]) -> list[Descent]:
        tasks = min(len(numbers), self.engine.cores)
        shares = [
            numbers[len(numbers) * task // tasks : len(numbers) * (task + 1) // tasks]
            for task in range(tasks)
        ]
        with staged(search, self.folder.staging) as handle:
            answers = self.engine.map(partial(_descend, self.folder, handle, seed), shares)
        return [descent for descents in answers for descent in descents]


def _descend(folder: RunFolder, search: Staged, seed: int, numbers: Sequence[int]) -> list[Descent]:
    folder.check_shared()
    return in_process(search.load(), seed, numbers)
