# Prestige and perks are the rulebook's (LEG-08 to LEG-15). What each class starts with is Turnwright's.
# Business wins systems slowest, so it starts with most. `make balance` shows what a change does.
# Ships start with their Crew. A Herald Courier starts as the Consular Ship.
classes:
  military:
    prestige: 3
    perks: {conquest: 1, staff_ap: 1, military_discount: 1, ship_su_discount: 1, training_days_saved: 3}
    kc: 600
    su: 10
    recruits: {staff: 3, governors: 1, scientists: 1}
    forces:
      First Fleet: [Legend, Vigil Cruiser, Drover Troopship, Talon Fighters, 4 Rifle Squad]
  diplomacy:
    prestige: 2
    perks: {diplomacy: 1, policy_discount: 1, consuls_govern: 1, consular_shields_percent: 25, consular_lends_ap: 1}
    kc: 600
    su: 10
    recruits: {consular: 4, scientists: 1}
    forces:
      Envoy: [Legend, Herald Courier, Talon Fighters]
      First Fleet: [Vigil Cruiser, Lancet Frigate, 4 Rifle Squad]
  business:
    prestige: 1
    perks: {expansion: 1, military_discount: 1, policy_discount: 1, corporate_kc: 25, changes_sectors: 1}
    kc: 3000
    su: 40
    recruits: {corporate: 8, governors: 1, scientists: 1}
    forces:
      First Fleet: [Legend, Bastion Destroyer, 2 Warden Heavy Cruiser, 3 Talon Fighters, 6 Rifle Squad, 10 Battle Tanks]
  light:
    prestige: 1
    perks: {diplomacy: 1, stronghold_sv: 20, force_points: 1}
    kc: 600
    su: 10
    recruits: {consular: 3, apprentices: 1, governors: 1, scientists: 1}
    forces:
      Envoy: [Legend, Herald Courier, Talon Fighters]
      First Fleet: [Vigil Cruiser, Lancet Frigate, 3 Rifle Squad, Jedi Knight]
  dark:
    prestige: 1
    perks: {conquest: 1, stronghold_sv: 20, force_points: 1}
    kc: 600
    su: 10
    recruits: {staff: 2, apprentices: 1, governors: 1, scientists: 1}
    forces:
      First Fleet: [Legend, Vigil Cruiser, Lancet Frigate, Drover Troopship, Talon Fighters, 4 Rifle Squad, Sith Acolyte]
