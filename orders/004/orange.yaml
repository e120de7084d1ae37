# Written by a bot.
format: 1
turn: 4
player: orange
build:
  Fenum: [2 GF]
  Irrak: [GF]
  Taleth: [Quasar Fire I-class Cruiser-Carrier, 2 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Irrak, to: Taleth, ships: [orange-6], carry: [1 GF]}
