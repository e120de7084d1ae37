# Written by a bot.
format: 1
turn: 5
player: gold
build:
  Irros: [2 GF]
  Vexum: [Imperial II-class Star Destroyer, GF, Imperial II-class Star Destroyer]
  Wenis: [GF]
jump:
  - {from: Korok, to: Vexum, ships: [gold-1, gold-2, gold-3]}
