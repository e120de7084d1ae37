# The rulebook's 36 projects. A seat is the capital or the Stronghold.
projects:
  Space Combat Systems: {rule: 35, cost: 2, field: military}
  Shipyard Upgrade: {rule: 36, cost: 2, after: Space Combat Systems, unlocks: [ship, aux, fighter]}
  Enhanced Ion Cannons: {rule: 37, cost: 5, after: Space Combat Systems, weapons: {ion: {damage: 9, ion: true}}}
  Quad Laser Cannons: {rule: 38, cost: 8, after: Space Combat Systems, weapons: {laser: {damage: 8, against_fighters: 2}}}
  Heavy Turbolasers: {rule: 39, cost: 10, after: Space Combat Systems, weapons: {turbolaser: {damage: 12, against_fighters: -1}}}
  Enhanced Shield Generators: {rule: 40, cost: 20, after: Space Combat Systems, perks: {shields_percent: 10}}
  Durasteel-Reactive Polymer Armor Plating: {rule: 41, cost: 20, after: Space Combat Systems, perks: {armor_percent: 10}}

  Ground Combat Systems: {rule: 42, cost: 3, field: military}
  Academy Upgrade: {rule: 43, cost: 3, after: Ground Combat Systems, unlocks: [infantry]}
  Factory Upgrade: {rule: 44, cost: 4, after: Ground Combat Systems, unlocks: [vehicle]}
  Survival Training: {rule: 45, cost: 5, after: Ground Combat Systems, perks: {infantry_ucr: 1}}
  Turbocharged Engines: {rule: 46, cost: 6, after: Ground Combat Systems, perks: {vehicle_ucr: 1}}

  Imperial Mandate: {rule: 47, cost: 1, field: platform, perks: {conquest: 1}}
  Directed Media: {rule: 48, cost: 5, after: Imperial Mandate, perks: {seat_sv: 20}}
  Forced Labor: {rule: 49, cost: 6, after: Imperial Mandate, perks: {system_su: 1}}
  Special Projects Tax: {rule: 50, cost: 10, after: Imperial Mandate, perks: {taxes: 1}}
  Army Garrisons: {rule: 51, cost: 20, after: Imperial Mandate, squad: Stormtrooper Squad}
  Imperialism: {rule: 52, cost: 30, after: Imperial Mandate, perks: {conquest_cut: 10}}

  Republic Charter: {rule: 53, cost: 1, field: platform, perks: {diplomacy: 1}}
  Bill of Rights: {rule: 54, cost: 5, after: Republic Charter, perks: {system_sv: 10}}
  Labor Unions: {rule: 55, cost: 6, after: Republic Charter, perks: {seat_su: 2}}
  Restoration Tax: {rule: 56, cost: 10, after: Republic Charter, perks: {taxes: 1}}
  Peacekeepers: {rule: 57, cost: 20, after: Republic Charter, squad: Vanguard Squad}
  Liberalism: {rule: 58, cost: 30, after: Republic Charter, perks: {diplomacy_cut: 10}}

  Declaration of Independence: {rule: 59, cost: 1, field: platform, perks: {conquest: 1, diplomacy: 1}}
  Isolationism: {rule: 60, cost: 5, after: Declaration of Independence, perks: {seat_sv: 50, isolated: 1}}
  Labor Unions (independent): {rule: 61, cost: 6, after: Declaration of Independence, perks: {seat_su: 2}}
  State Owned Enterprise: {rule: 62, cost: 8, after: Declaration of Independence, perks: {seat_kc: 250}}
  Infrastructure Development: {rule: 63, cost: 20, after: Declaration of Independence, perks: {seat_slots: 1}}
  Protectionism: {rule: 64, cost: 30, after: Declaration of Independence, perks: {defence_percent: 100}}

  Treasury and Finance: {rule: 65, cost: 1, field: policy}
  Federal Banking: {rule: 66, cost: 5, after: Treasury and Finance, perks: {interest_percent: 2}}
  Stock Markets: {rule: 67, cost: 6, after: Treasury and Finance, perks: {trades: 1}}
  Deficit Spending: {rule: 68, cost: 10, after: Treasury and Finance, perks: {overdraft: 1000}}
  Universal Healthcare: {rule: 69, cost: 20, after: Treasury and Finance, perks: {system_sv: 10, system_kc: -50}}
  Populism: {rule: 70, cost: 30, after: Treasury and Finance, perks: {populism: 1}}
