# The rulebook has no unit list, so all of these are Turnwright's. A campaign overrides them under `data:`.
units:
  Superium Star Destroyer: {class: super, quality: 5, speed: 2, maneuver: 1, ap: 24, shields: 400, armor: 700, systems: 250,
    weapons: {turbolaser: 16, ion: 4, missile: 6}, hangar: 6, troops: 14, kc: 3600, su: 30, days: 21, needs: Special Projects Tax}
  Dominion Battleship: {class: large, quality: 5, speed: 2, maneuver: 2, ap: 16, shields: 240, armor: 380, systems: 150,
    weapons: {turbolaser: 12, ion: 2, missile: 4}, hangar: 3, troops: 8, kc: 1700, su: 16, days: 14, restricted: true}
  Bastion Destroyer: {class: large, quality: 4, speed: 2, maneuver: 1, ap: 14, shields: 180, armor: 320, systems: 120,
    weapons: {turbolaser: 10, ion: 2, laser: 4}, hangar: 3, troops: 8, kc: 1200, su: 12, days: 12}
  Warden Heavy Cruiser: {class: heavy, quality: 3, speed: 2, maneuver: 2, ap: 10, shields: 110, armor: 200, systems: 80,
    weapons: {turbolaser: 7, ion: 1, laser: 3}, hangar: 2, troops: 4, kc: 750, su: 8, days: 9}
  Vigil Cruiser: {class: medium, quality: 3, speed: 2, maneuver: 3, ap: 7, shields: 70, armor: 120, systems: 50,
    weapons: {turbolaser: 4, ion: 1, laser: 2}, hangar: 1, troops: 3, kc: 450, su: 5, days: 6}
  Lancet Frigate: {class: light, quality: 2, speed: 3, maneuver: 3, ap: 5, shields: 40, armor: 70, systems: 30,
    weapons: {turbolaser: 2, missile: 2}, troops: 1, kc: 260, su: 3, days: 4}
  Drover Troopship: {class: light, quality: 1, speed: 2, maneuver: 2, ap: 4, shields: 30, armor: 80, systems: 30,
    weapons: {laser: 2}, troops: 6, kc: 200, su: 3, days: 4}
  Dart Corvette: {class: small, quality: 2, speed: 3, maneuver: 4, ap: 3, shields: 20, armor: 40, systems: 20,
    weapons: {torpedo: 2, laser: 1}, kc: 140, su: 2, days: 3}
  Herald Courier: {class: small, quality: 1, speed: 4, maneuver: 5, ap: 3, shields: 40, armor: 40, systems: 20,
    weapons: {laser: 1}, hangar: 1, kc: 120, su: 2, days: 3}
  Planet Defender Superlaser: {class: heavy, quality: 5, speed: 1, maneuver: 1, ap: 4, shields: 150, armor: 250, systems: 100,
    weapons: {superlaser: 1}, fixed: true, kc: 1600, su: 12, days: 14, needs: Special Projects Tax}

  Picket Gunboats: {class: aux, quality: 2, speed: 2, maneuver: 4, ap: 3, shields: 10, armor: 24, systems: 12,
    weapons: {missile: 2, laser: 1}, kc: 90, su: 1, days: 3}
  Wraith Gunships: {class: aux, quality: 4, speed: 3, maneuver: 4, ap: 4, shields: 16, armor: 30, systems: 16,
    weapons: {ion: 2, missile: 1}, kc: 170, su: 2, days: 4, restricted: true}
  Talon Fighters: {class: sf, quality: 2, speed: 3, maneuver: 5, ap: 3, armor: 16, systems: 8,
    weapons: {laser: 3}, hyperdrive: false, kc: 50, su: 1, days: 2}
  Anvil Bombers: {class: sf, quality: 3, speed: 2, maneuver: 3, ap: 3, shields: 4, armor: 16, systems: 8,
    weapons: {torpedo: 2}, kc: 90, su: 1, days: 3}
  Razor Interceptors: {class: sf, quality: 4, speed: 4, maneuver: 7, ap: 4, shields: 4, armor: 16, systems: 8,
    weapons: {missile: 2, laser: 2}, kc: 110, su: 1, days: 3, restricted: true}

  Scout Speeders: {class: gav, quality: 2, speed: 4, maneuver: 5, ap: 3, armor: 18, weapons: {blaster: 2}, kc: 60, su: 1, days: 3}
  Battle Tanks: {class: gav, quality: 3, speed: 2, maneuver: 2, ap: 3, armor: 36, weapons: {cannon: 2}, kc: 130, su: 2, days: 5}
  Siege Walkers: {class: gav, quality: 5, speed: 1, maneuver: 1, ap: 5, armor: 60, weapons: {cannon: 3}, kc: 260, su: 3, days: 7, restricted: true}

  Rifle Squad: {class: inf, quality: 2, speed: 1, maneuver: 3, ap: 3, armor: 20, weapons: {blaster: 2}, kc: 40, su: 1, days: 5}
  Commando Squad: {class: inf, quality: 5, speed: 2, maneuver: 5, ap: 4, armor: 26, weapons: {blaster: 3}, kc: 100, su: 1, days: 7, restricted: true}
  Militia: {class: inf, quality: 2, speed: 1, maneuver: 2, ap: 2, armor: 20, weapons: {blaster: 1}, fixed: true}
  Stormtrooper Squad: {class: inf, quality: 3, speed: 1, maneuver: 3, ap: 3, armor: 24, weapons: {blaster: 2}, fixed: true}
  Vanguard Squad: {class: inf, quality: 3, speed: 1, maneuver: 3, ap: 3, armor: 24, weapons: {blaster: 2}, fixed: true}

  Jedi Knight: {class: inf, quality: 4, speed: 3, maneuver: 7, ap: 5, armor: 44, weapons: {lightsaber: 2}, side: light, force_points: 14, days: 1}
  Jedi Master: {class: inf, quality: 5, speed: 4, maneuver: 7, ap: 8, armor: 70, weapons: {lightsaber: 3}, side: light, force_points: 35, days: 1}
  Sith Acolyte: {class: inf, quality: 4, speed: 3, maneuver: 6, ap: 5, armor: 32, weapons: {lightsaber: 3}, side: dark, force_points: 14, days: 1}
  Sith Marauder: {class: inf, quality: 5, speed: 4, maneuver: 6, ap: 8, armor: 56, weapons: {lightsaber: 4}, side: dark, force_points: 35, days: 1}

  Legend: {class: legend, quality: 5, speed: 2, maneuver: 5, ap: 3, armor: 40, weapons: {blaster: 1}}
