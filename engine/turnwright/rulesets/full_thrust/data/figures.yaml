# The campaign rulebook's numbers. Money is NPV, and a rate is a percentage.
figures:
  fleet: 1500
  bank: 500
  home: 500
  free_designs: 5
  free_dice: 10
  bracketed_rate: 25
  champion_rate: 10
  yields: [0, 40, 60, 80, 100, 120]
  ravage_rate: 10
  improvement_rate: 20
  mass_a_turn: 40
  design_fee: 3
  repair_rate: 80
  scrap_rate: 25
  hulk_rate: 10
  upkeep_rate: 1
  wargames_rate: 5
  die_cost: 100
  green_crew: 5
  untrained_crew: 2
  pilot_cost: 1
  pilots_a_bay: 10
  fighter_cost: 3
  admiral_cost: 20
  most_mines: 100
  # From Untrained to Elite.
  modifiers: [-3, -1, 0, 1, 2]
  battles_a_step: [1, 1, 2, 3]
mines:
  beam mine: {points: 3, attack: one shot as a class 2 beam}
  submunition mine: {points: 3, attack: one submunition pack}
  MKP mine: {points: 4, attack: one MKP}
  capital mine: {points: 6, attack: one capital missile, pds: true}
  salvo mine: {points: 12, attack: 1d6 salvo missiles, pds: true}
  plasma mine: {points: 15, attack: one class 1 plasma bolt, pds: true}
