# Written by a bot.
format: 1
turn: 1
player: orange
build:
  Taleth: [2 GF, Quasar Fire I-class Cruiser-Carrier]
