# Written by a bot.
format: 1
turn: 2
player: green
build:
  Ophen: [MC80 Command Cruiser]
jump:
  - {from: Lemen, to: Ophen, ships: [green-1, green-2, green-3]}
