"""The icons of the shell's own programs."""

from retrogames.contract.sprite import Sprite

GAME = Sprite("""
    .kkkkkkkkkk.
    .knnnnnnnnk.
    .knnnnnnnnk.
    .kwwwwwwwwk.
    .kwrrwwbbwk.
    .kwrrwwbbwk.
    .kwwwwwwwwk.
    .kwwwggwwwk.
    .kwwwggwwwk.
    .kkkkkkkkkk.
""")

PROGRAM_MANAGER = Sprite("""
    kkkkkkkkkkkk
    knnnnnnnnnnk
    kwwwwwwwwwwk
    kwrrwggwbbwk
    kwrrwggwbbwk
    kwwwwwwwwwwk
    kwyywttwwwwk
    kwyywttwwwwk
    kwwwwwwwwwwk
    kkkkkkkkkkkk
""")

TROPHY = Sprite("""
    ..oooooooo..
    oooywyyyyooo
    o.oywyyyyo.o
    o.oywyyyyo.o
    .ooyyyyyyoo.
    ...oyyyyo...
    ....oyyo....
    .....oo.....
    ...mmmmmm...
    ..kkkkkkkk..
""")

CONTROL_PANEL = Sprite("""
    .kkkkkkkkkk.
    .kssssssssk.
    .ksrrllbbsk.
    .ksrrllbbsk.
    .ksyyccffsk.
    .kssssssssk.
    .kkkkkkkkkk.
    ....dddd....
    kkkkkkkkkkkk
    kssssssddslk
""")

READ_ME = Sprite("""
    .kkkkkkkk...
    .kwwwwwwkk..
    .kwnnnwwkkk.
    .kwwwwwwwwk.
    .kwddddddwk.
    .kwwwwwwwwk.
    .kwddddddwk.
    .kwwwwwwwwk.
    .kwddddwwwk.
    .kkkkkkkkkk.
""")

HELP = Sprite("""
    ...kkkkkk...
    ..kyyyyyyk..
    ..kyykkyyk..
    ...kkkyyyk..
    ....kyyyk...
    ....kyyk....
    .....kk.....
    ....kyyk....
    ....kyyk....
    .....kk.....
""")
