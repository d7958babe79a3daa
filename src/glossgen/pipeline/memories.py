"""What a preview keeps from one build to the next."""

from collections import defaultdict
from dataclasses import replace

from glossgen.site.project import Project
from glossgen.text.memory import LastingMemory


class Memories:
    """A preview's caches: one memory for each language, since each has builds of its own."""

    def __init__(self) -> None:
        self._by_language: dict[str, LastingMemory] = defaultdict(LastingMemory)

    def lent_to(self, project: Project) -> Project:
        """The project with its language's memory attached, for a build that is about to start."""
        memory = self._by_language[project.language]
        memory.start_build()
        return replace(project, memory=memory)
