"""A game's menus: the shell's commands that apply to it, and its own."""

from typing import Any

from retrogames.contract.actions import ANY_CHARACTER, Do, MenuItem
from retrogames.contract.game import Game
from retrogames.contract.options import Choice, Flag, Preset
from retrogames.screens.game.commands import SHELL_ROWS, TABLE, Row, board_of

LONGEST_MENU = 19  # Rows that fit under a window's menu bar on a screen of 24.
SAVES = TABLE["&Game"][1]


def menus_of(game: Game[Any]) -> dict[str, list[list[Row]]]:
    """The shell's rows that apply, with the game's own after the first group of their menu."""
    taken = {key for binding in game.keys for key in binding.keys}
    taken |= {key for item in game.menu_items for key in item.keys}

    def with_keys(row: Row) -> Row:
        own = [key for each in game.keys if row.do and each.action is row.do for key in each.keys]
        free = [k for k in row.keys.split() if len(k) > 1 or not {k, ANY_CHARACTER} & taken]
        return row._replace(keys=" ".join(own + free))

    shells = {row.do: with_keys(row) for row in SHELL_ROWS}
    dropped = [*game.omitted_commands, *(item.action for item in game.menu_items)]
    menus = {
        title: [
            [with_keys(row) for row in group if row.offered(game) and row.do not in dropped]
            for group in groups
        ]
        for title, groups in TABLE.items()
    }
    items = [*game.menu_items, *_flag_items(game)]
    for title in dict.fromkeys(item.menu for item in items):
        own: list[list[Row]] = [[]]
        for item in (item for item in items if item.menu == title):
            if item.separated or isinstance(item.action, Choice):
                own.append([])
            own[-1] += _rows_of(item, shells)
        at = 0 if title == "&Options" else 1
        menus.setdefault(title, [])[at:at] = own
    menus = {title: list(filter(None, groups)) for title, groups in menus.items()}
    if sum(len(group) + 1 for group in menus["&Game"]) > LONGEST_MENU:
        labels = {row.label for row in SAVES}
        saves = [group for group in menus["&Game"] if {row.label for row in group} <= labels]
        menus["&Game"] = [group for group in menus["&Game"] if group not in saves]
        menus = {"&Game": [], "&Saves": saves} | menus
    menus["&Help"] = menus.pop("&Help")  # It comes last.
    return {title: groups for title, groups in menus.items() if groups}


def _flag_items(game: Game[Any]) -> list[MenuItem]:
    placed = [item.action for item in game.menu_items]
    flags = [o for o in game.preference_options if isinstance(o, Flag) and o not in placed]
    return [MenuItem(flag.label, flag, menu="&Options") for flag in flags]


def _choice_row(option: Choice, choice: str, help: str) -> Row:
    return Row(
        None,
        option.choices[choice],
        "",
        help,
        lambda m, _: m.prefer({option.name: choice}),
        checked=lambda m: m.settings.preferences[option.name] == choice,
    )


def _rows_of(item: MenuItem, shells: dict[Do | None, Row]) -> list[Row]:
    action, checked = item.action, item.checked
    if isinstance(action, Choice):
        return [_choice_row(action, each, item.help or action.help) for each in action.choices]
    row = Row(None, item.label, " ".join(item.keys), item.help, lambda _, d: None)
    if isinstance(action, Do):
        shell = shells[action]
        keys = f"{row.keys} {shell.keys}".strip()
        row = shell._replace(label=item.label, keys=keys, help=item.help or shell.help)
    elif isinstance(action, Flag):
        row = row._replace(
            help=item.help or action.help,
            run=lambda m, _: m.prefer({action.name: not m.settings.preferences[action.name]}),
            checked=lambda m: m.settings.preferences[action.name],
        )
    elif isinstance(action, Preset):
        asks = item.label.endswith("...")
        row = row._replace(
            help=item.help or action.help,
            run=lambda _, d: (d.setup if asks else d.dealer.preset)(action.options),
            checked=lambda m: m.match and action.options.items() <= m.match.options.items(),
        )
    elif isinstance(action, str):
        row = row._replace(
            run=lambda m, _: m.play(action),
            enabled=lambda m: m.board and m.board.view.may_move and m.board.match.accepts(action),
        )
    else:
        row = row._replace(
            run=lambda m, d: d.perform(action(board_of(m).match.state, board_of(m).view)),
            enabled=lambda m: m.board,
        )
    if checked:
        row = row._replace(checked=lambda m: m.board and checked(m.board.match.state, m.board.view))
    return [row]
