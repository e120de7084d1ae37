# Written by a bot.
format: 1
turn: 2
player: gold
build:
  Froos: [Imperial II-class Star Destroyer]
jump:
  - {from: Froos, to: Reveth, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Reveth: invade
