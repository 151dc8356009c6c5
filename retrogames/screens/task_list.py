"""The dialogs of the whole desktop: the Task List, and the question before leaving."""

from collections.abc import Callable, Sequence

from retrogames.screens.topics import shell_topic
from retrogames.storage.pending import not_saved
from retrogames.widgets.boxes import INFORMATION, WARNING, MessageBox, Picker
from retrogames.widgets.window import Window


class TaskList(Picker):
    def __init__(self, tasks: Sequence[Window], activate: Callable[[Window], object]) -> None:
        def end(row: int) -> None:
            activate(tasks[row])
            tasks[row].close()

        actions: dict[str, Callable[[int], object]] = {
            "&Switch To": lambda row: activate(tasks[row]),
            "&End Task": end,
        }
        titles, topic = [task.title for task in tasks], shell_topic("windows")
        super().__init__(
            tasks[0], "Task List", len(tasks), titles.__getitem__, actions, topic=topic
        )
        self.list.choose(1)


class ExitBox(MessageBox):
    def __init__(
        self, window: Window, unsaved: dict[str, str], leave: Callable[[], object]
    ) -> None:
        saved = not_saved(unsaved) if unsaved else "Games in progress are saved."
        text = f"This will end your Retrogames session. {saved}"
        icon = WARNING if unsaved else INFORMATION
        super().__init__(window, "Exit Retrogames", text, icon, {"OK": leave, "Cancel": None})
