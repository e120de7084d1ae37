figures:
  ground_force_cost: 10   # PAE-11
  investment_cost: 10     # PAE-15: credits for 1 production
  garrison_cap: 10        # PAE-16
  repair_percent: 25      # PAE-18
  ship_fuel: 1            # PAE-25
  flotilla_fuel: 2        # PAE-25
  red_lane_roll: 2        # PAE-27: this or less on a d6 does damage
  red_lane_percent: 10    # PAE-27
  fleet_cap: 500          # PAE-28
  bombard_points: 100     # PAE-54: strength for one die
