# Every row here is Turnwright's own invention. A row is `roll | text | effects`; " / " divides a choice.
tables:
  travel:
    die: d100
    rows:
      - 01-06 | Nothing happens for nine days. Somebody alphabetises the spices.
      - 07-11 | A wedding barge hails you, short of witnesses. You leave with cake and an envelope. | credits +2
      - 12-17 | The charts were drawn before the gravel arrived. | hull -1d6
      - 18-22 | A dead relay is still reading out its last messages, and one of them is interesting. | rumours +1
      - 23-27 | The potato locker has a passenger, who has peeled the lot and would like a job. | recruit / credits +1
      - 28-32 | A toll buoy with a gun on it names its price. | credits -2 / hull -4
      - 33-37 | The gravity fails at supper and comes back during the soup. | sick 1
      - 38-42 | You overtake a crate that has been falling towards nowhere for years. | roll gear
      - 43-47 | The long watch is passed in knife drill, with spoons. | drill +1
      - 48-52 | Your lender's automatic reminder catches up with you, and bills you for the chase. | debt +3
      - 53-57 | You tow a stranded courier, whose employer likes prompt people. | offer
      - 58-62 | You take the last berth in the queue from somebody with a long memory. | rivals +1
      - 63-67 | Something small is living in the ducts and eating insulation. | damage; hull -1
      - 68-72 | A solar squall blows your way, and you arrive with fuel to sell. | credits +1d3
      - 73-77 | With the drive idle, the workbench is finally steady. | mend
      - 78-82 | A monastery ship sings to you for an hour. Everybody sleeps well. | sick -2
      - 83-87 | An abandoned tanker hangs open, ticking. There is time to go in, just. | roll loot; roll loot; sick 2 / nothing
      - 88-92 | A clerical error lists you as lost with all hands. It is restful. | hiding +2 for 2 turns
      - 93-96 | You pass a column of unlit ships, all going one way, and take pictures. | evidence; rumours +1
      - 97-99 | The main spar cracks, with a note that everybody feels in their teeth. | hull -2d6
      - 100 | The landing is one that you walk away from, and that is all that can be said for it. | wreck; credits +2d6
  world:
    die: d100
    rows:
      - 01-05 | Fuel seeps out of the ground here, and smoking is a capital crime. | fuel -2 here
      - 06-10 | The air is metered. | upkeep +1 here
      - 11-15 | It has four medical schools and not enough patients. | doctor -2 here
      - 16-20 | Every beach is a ship-breaker's yard. | shipyard -1 here
      - 21-25 | Nine families run it, and no two are speaking. | networking +1 here
      - 26-30 | The mine closed last spring, and everybody under forty has a bag packed. | hiring +2 here
      - 31-35 | It has been foggy since the first landing. | hiding +1 here; tracking -1 here
      - 36-40 | There is one town, with one street and one bar. | hiding -1 here; tracking +2 here
      - 41-45 | The market is on a glacier, and prices fall as it nears the sea. | market -1 here
      - 46-50 | Imports are taxed by weight, colour and attitude. | market +1 here
      - 51-55 | Families are large here, and come to fights together. | enemies +1 here; pay +1 here
      - 56-60 | Children are given a soldering iron at five. | tinkering +1 here
      - 61-65 | It lies on the invaders' road, and the street signs have been taken down. | threat +2 here; pay +1 here
      - 66-70 | An old orbital gun still works, and nobody dares to switch it off. | threat -2 here; escape +1 here
      - 71-75 | Duelling is the national sport, and the champions do weddings. | champion +2 here
      - 76-80 | Three wars ended here, and nobody tidied up. | loot +1 here; enemies +1 here
      - 81-85 | The university will admit anything with a pulse. | admission +2 here
      - 86-90 | Guests eat free, by a law that the locals bitterly regret. | upkeep -1 here; networking -1 here
      - 91-95 | The night lasts a month, and there is nothing to do but talk. | rumours +1
      - 96-100 | It is so heavy that taking off costs extra, and so does standing up. | fuel +2 here; drill +1
  trade:
    die: d100
    rows:
      - 01-07 | A long lunch, a firm handshake, and no deal.
      - 08-13 | Forty left boots find a buyer who has forty right ones. | credits +2
      - 14-18 | A quartermaster is having a very private clearance sale. | roll military weapon
      - 19-24 | The lost property office auctions a suitcase, unopened. | roll gear
      - 25-28 | An inventor needs the fare home more than the prototype. | roll gadget
      - 29-33 | The second-hand coat has a letter sewn into its lining. | rumours +1
      - 34-38 | Hull plate is going cheap, with most of another ship's name on it. | hull +3
      - 39-43 | The saffron turns out to be carpet. | credits -1
      - 44-48 | A farmer swaps the gun over the mantel for news of the outside. | item Colony Rifle
      - 49-53 | A pallet of tinned something, with no labels, will feed everybody for weeks. | upkeep -1 for 3 turns
      - 54-58 | A broker will buy a slice of your debt, for cash today. | credits -2; debt -6 / nothing
      - 59-63 | A vet sells medicine that is probably the same for people. | sick -1; doctor -1 for 2 turns
      - 64-68 | A stall has exactly the spring that you have been looking for. | mend
      - 69-73 | A fuel coupon, only slightly forged. | fuel -3 for 4 turns
      - 74-78 | The customer is impressed by the haggling, and leaves a card. | patrons +1
      - 79-83 | A crate is going for nothing. It is still warm from being stolen. | roll loot; rivals +1 / nothing
      - 84-88 | A box of old training tapes, with the dull parts worn through. | xp +2
      - 89-93 | A cutler is retiring, and wants the good one to see some use. | item Blade; credits +1
      - 94-97 | A loan is on offer, from a man with a lovely smile. | nothing / credits +5; debt +8
      - 98-100 | The ballast that came with the last cargo is, on inspection, ore. | credits +2d3
  explore:
    die: d100
    rows:
      - 01-06 | The famous view is closed for repairs.
      - 07-12 | A barber talks for an hour, and one sentence of it matters. | rumours +1
      - 13-17 | A wrong turning ends at a card game, and the cards are kind. | credits +1d3
      - 18-22 | The street food fights back. | sick 1
      - 23-27 | A remark about the local anthem is overheard by its composer's family. | rivals +1
      - 28-32 | A runaway pram is stopped. Its owner is somebody. | patrons +1
      - 33-37 | A retired sergeant in the park corrects everybody's stance, free. | xp +2
      - 38-42 | The tide goes out further than usual, and leaves a locker. | roll loot
      - 43-47 | A child gives excellent directions, and a hug, and is gone. | theft
      - 48-52 | Somebody is being thrown out of a bar, with real style. | recruit
      - 53-57 | A card in a laundry window asks for discreet persons with their own guns. | offer
      - 58-62 | The museum's star exhibit is mislabelled, and so is the map beside it. | rumours +2
      - 63-67 | The storm drains go everywhere, and nobody watches them. | hiding +1 for 2 turns
      - 68-72 | It is an offence to walk on that. | credits -2 / sick 1
      - 73-77 | An enemy's grandmother needs her shopping carried, and has a word with him afterwards. | rivals -1
      - 78-82 | The rain here takes the finish off things. | damage
      - 83-87 | The prize at the shooting gallery is the gun. | item Handgun
      - 88-92 | A night on the roofs with the pigeon racers teaches the lie of the land. | edge +1; tracking +1
      - 93-97 | A stranger presses a key into a palm, says "not the blue door", and runs. | quest
      - 98-100 | There is a cottage for sale, with a pear tree. It would take a raise to turn it down. | credits -3 / leaves
  patron:
    die: d10
    rows:
      - 1-2 | The client is a harbour master with a second set of books.
      - 3 | The client is a union of asteroid cooks, with branches everywhere. | persistent
      - 4-5 | The client is a widow who owns the water.
      - 6 | The client is an insurer who would sooner pay you than the claim. | persistent
      - 7 | The client is a voice in a confession booth. | one-time
      - 8-9 | The client is a village that has passed the hat round.
      - 10 | The client is a prince, between thrones. | one-time; pay +2
  danger pay:
    die: d6
    rows:
      - 1-2 | Danger Pay is $1, in coins. | credits +1
      - 3-4 | Danger Pay is $2. | credits +2
      - 5 | Danger Pay is whatever is in the till. | credits +1d6
      - 6 | Danger Pay is $4, which is worrying. | credits +4
  time frame:
    die: d6
    rows:
      - 1 | It should have been done yesterday. | turns 1
      - 2-3 | Before the auditors come. | turns 2
      - 4-5 | By the end of the festival. | turns 3
      - 6 | It has waited years already. | turns 6
  benefit:
    die: d10
    rows:
      - 1-5 | There are no perks.
      - 6 | You may keep what you find. | roll loot
      - 7 | A word will be had with your lender. | debt -4
      - 8 | The client's own surgeon is thrown in. | doctor -3 for 2 turns
      - 9 | The client gossips when pleased. | rumours +1
      - 10 | The client will smooth over an old quarrel. | rivals -1
  hazard:
    die: d10
    rows:
      - 1-5 | It looks simple.
      - 6-7 | They know that you are coming. | enemies +1
      - 8 | They have hired somebody with a nickname. | champion +4
      - 9 | The place is stacked with fuel, and a shot that misses on a 1 starts a fire. | edge -1
      - 10 | Whoever takes this on will be remembered. | rivals +1
  condition:
    die: d10
    rows:
      - 1-5 | No strings are attached.
      - 6 | You have never met, and never will again. | one-time
      - 7 | Nothing may be taken from the scene. | loot -1; pay +1
      - 8 | The client's nephew is coming to watch, and one figure must stay within 3 inches of him. | edge -1
      - 9 | You buy your own disguises. | credits -1
      - 10 | Do well, and there will be work wherever you go. | persistent
  deployment:
    die: d10
    rows:
      - 1-3 | A fair field. Set up as usual.
      - 4 | Shift change. A crowd crosses the middle in round 2, and nobody may shoot through it.
      - 5 | Lunch. One enemy has gone for sandwiches, and the rest start seated. | enemies -1
      - 6 | Wrong address. Half of the crew enters from the edge to the left. | edge -1
      - 7 | Sprinklers. Anybody who runs rolls a d6, and falls over on a 1.
      - 8 | Failing lamps. In even rounds, nobody sees beyond 8 inches.
      - 9 | Laundry day. String three lines of sheets, which block sight but not shots. | edge +1
      - 10 | Visitors. A friend of theirs has dropped by, armed. | enemies +1
  sight:
    die: d10
    rows:
      - 1-3 | Nothing catches the eye.
      - 4 | A vending machine hangs open, at the centre of the table. | credits +1d3
      - 5 | A telephone is ringing, in the building furthest from you. | rumours +1
      - 6 | A parcel dangles by its parachute from the highest point. | roll gear
      - 7 | Somebody well dressed is hiding behind the cover nearest the centre. | patrons +1
      - 8 | A toolbox lies open, halfway along the left edge. | mend
      - 9 | The enemy's wages are in a tin, 6 inches from their edge. | credits +3
      - 10 | A marksman's notebook lies in the open, halfway along the right edge. | xp +2
  objective:
    die: d10
    rows:
      - 1-2 | Serve the papers. Touch the enemy who starts furthest away, standing or not.
      - 3 | Read the meters. Spend an action at each of three large terrain pieces.
      - 4 | Repossess. Drag a crate from the centre to your edge, at half speed.
      - 5 | Keep the appointment. Have a figure at the centre, and no enemy within 4 inches, as round 5 ends.
      - 6-7 | Evict. Put half of the enemy out of action, or to flight.
      - 8 | Walk the witness. Escort an unarmed figure off the far edge.
      - 9 | Raise the aerial. Spend two actions in a row on the highest point.
      - 10 | Make a scene. Fire from three different quarters of the table, then leave by your own edge.
  rival attack:
    die: d6
    rows:
      - 1 | At breakfast. The crew starts within 4 inches of the centre, and nobody is Quick in round 1. | edge -1
      - 2-3 | By appointment. They sent a note, and both sides set up as usual.
      - 4 | With cousins. They come from two neighbouring edges. | enemies +1
      - 5 | At the berth. They have been at the ship with a crowbar, and start beside it. | hull -2
      - 6 | Too early. Their driver is still parking. | enemies -1
  enemy:
    die: d100
    rows:
      - 01-06 | Dock Jackals. They steal cargo, and then the crane. | enemies +1; tactics rush the nearest; profile 5/0/3; armed hooks and Handguns
      - 07-11 | Repossession Clerks. It is all in the small print. | tactics advance from cover to cover; profile 4/0/4; armed Shotguns
      - 12-16 | The Unpaid Regiment. Their war ended, but their wages did not come. | tactics hold and shoot; profile 4/+1/4; armed Colony Rifles
      - 17-21 | Airlock Evangelists. They want you to see the outside. | enemies +2; tactics rush the nearest; profile 5/0/3; armed Blades
      - 22-26 | Claim Shavers. They move the boundary stones by night. | tactics hold and shoot; profile 4/0/3; armed Colony Rifles
      - 27-31 | Gap Year Nobles. They are hunting people, for the experience. | enemies -1; tactics circle to a flank; profile 6/+1/3; armed long rifles
      - 32-36 | Water Barons' Men. Every puddle is spoken for. | tactics guard the objective; profile 4/+1/4; armed Shotguns
      - 37-41 | Organ Grinders. It is not a musical trade. | tactics gang up on stragglers; profile 5/0/4; armed Blades and Handguns
      - 42-46 | Night Market Wardens. Their badges are home-made, but their guns are not. | enemies +1; tactics advance from cover to cover; profile 4/0/3; armed Handguns
      - 47-51 | The Other Crew. They were hired for the same job, by the same person. | tactics circle to a flank; profile 5/+1/4; armed one of everything
      - 52-56 | Scrap Wives. They are married to the wreck, and jealous. | tactics guard the objective; profile 4/0/4; armed rivet guns
      - 57-61 | Retired Assassins. They are slower now, but no kinder. | enemies -2; tactics hold and shoot; profile 3/+2/3; armed silenced Handguns
      - 62-66 | Feral Harvesters. They have run out of wheat. | roving; tactics rush the nearest; profile 4/0/5; armed reaping arms
      - 67-71 | Cable Eels. They come for the batteries, and stay for the warmth. | roving; enemies +2; tactics gang up on stragglers; profile 6/0/2; armed a live bite
      - 72-76 | Stilt Herons. They are four metres tall, and nesting. | roving; enemies -1; tactics guard the objective; profile 7/+1/4; armed beaks
      - 77-81 | Lost Tour Guides. These machines insist that you rejoin the group. | roving; tactics advance from cover to cover; profile 4/0/4; armed stun umbrellas
      - 82-86 | The Surveyors. They measure everything, and have begun to put in pegs. | invader; tactics advance from cover to cover; profile 4/+1/4; armed cutting beams
      - 87-91 | Choir Spawn. It is one voice, with more mouths each week. | invader; enemies +1; tactics rush the nearest; profile 6/0/3; armed a shattering note
      - 92-96 | The Rightful Owners. They left a million years ago, and kept the receipt. | invader; enemies -1; tactics hold and shoot; profile 4/+2/5; armed glass lances
      - 97-100 | Pale Auxiliaries. They were colonists, on the last world that fell. | invader; tactics circle to a flank; profile 5/+1/3; armed Colony Rifles
  unique:
    die: d10
    rows:
      - 1-2 | The Accountant. Speed 4, Combat +2, Toughness 3. Always shoots at whoever carries most.
      - 3-4 | Big Sister. Speed 4, Combat +1, Toughness 6. Allies within 3 inches never run.
      - 5 | The Understudy. Speed 5, Combat +1, Toughness 4. Takes the place and weapon of the first to fall.
      - 6 | Mister Tuesday. Speed 6, Combat +2, Toughness 4. Arrives behind you in round 3.
      - 7-8 | The Dog. Speed 8, Combat +1, Toughness 3. Nobody may shoot at it until it has bitten.
      - 9 | Saint Shrapnel. Speed 4, Combat +0, Toughness 5. Explodes on falling, and hits all within 2 inches.
      - 10 | Your Old Captain. Speed 5, Combat +3, Toughness 4. Acts before your Quick figures do.
  battle event:
    die: d10
    rows:
      - 1 | A delivery drone lands at the centre, and will not leave without a signature. It is cover.
      - 2 | The floor gives way under the largest group. Each of them is stunned on a 1 or 2.
      - 3 | The enemy nearest to you is recognised as a schoolmate, and misses a round.
      - 4 | A steam main bursts. Lay a wall of fog, 8 inches long, across the centre.
      - 5 | Their lookout finally wakes up. Add one enemy on the highest point.
      - 6 | A neighbour throws a pot from a window, at whoever is nearest to a building.
      - 7 | Sirens sound, far off. The battle ends after three more rounds.
      - 8 | The enemy's radio is on your channel. Everybody in the crew is Quick next round.
      - 9 | A conveyor starts. Move one small terrain piece 6 inches, with all who are on it.
      - 10 | Everybody reloads at once. In the silence, all stun wears off.
  find:
    die: d100
    rows:
      - 01-08 | Spent cases, and half a sandwich.
      - 09-14 | Their card game, with the stakes still on the table. | credits +1d3
      - 15-20 | A gun that its owner never got out of the wrapping. | roll military weapon
      - 21-26 | A map, tattooed on somebody who is happy to hold still. | rumours +1
      - 27-31 | A first aid tin that holds, for once, first aid. | doctor -2 for 1 turn
      - 32-36 | Their van, which will not start, but has good panels. | hull +2
      - 37-41 | A prisoner in a cupboard, who has nowhere else to be. | recruit
      - 42-46 | A list of people to be leaned on. The first is grateful for the warning. | patrons +1
      - 47-51 | Ration packs, dated next year, in no known alphabet. | evidence
      - 52-56 | A rucksack, packed by somebody's mother. | roll gear
      - 57-61 | A Shotgun, with a name carved in it and crossed out twice. | item Shotgun
      - 62-66 | A box marked "do not open", which was good advice. | sick 1; roll gadget
      - 67-71 | Their plan of the battle, which was better than yours. | xp +2
      - 72-76 | Two drums of fuel, with only one hole between them. | fuel -2 for 3 turns
      - 77-81 | A photograph of your crew, with an address on the back. | tracking +2 for 2 turns
      - 82-86 | A payroll, clearly marked with the name of an orphanage. | counter story points +1 / credits +4
      - 87-90 | The same model as your broken one, broken in a different place. | mend
      - 91-94 | A telephone that rings. The caller needs somebody, now that these are unavailable. | offer
      - 95-97 | A diary that stops in the middle of a very promising sentence. | rumours +2
      - 98-100 | A loose flagstone, and steps. | roll loot; credits +2
  loot:
    die: d20
    rows:
      - 1-3 | Something from their armoury. | roll military weapon
      - 4-7 | Something from their lockers. | roll gear
      - 8-9 | Something from under the leader's bed. | roll gadget
      - 10-12 | Copper, mostly still attached to things. | credits +1d3
      - 13-14 | A Handgun and a Blade, in a presentation case. | item Handgun; item Blade
      - 15-16 | Letters that were meant to be burnt. | rumours +1
      - 17 | A drum of hull sealant. | hull +4
      - 18 | A bearer bond, which your lender will take at face value. | debt -5 / credits +3
      - 19 | A case of real coffee. | credits +3 / drill +1
      - 20 | The strongbox, and the key beside it. | credits +2d3
  injury:
    die: d20
    rows:
      - 1 | There is time for a few last words, and they are about the washing-up. | dies
      - 2 | It was quick. | dies
      - 3 | The knee will always know when it is going to rain. | speed -1; sick 2
      - 4-5 | The surgeon keeps what came out, to show to students. | sick 2d3
      - 6-9 | Ribs, several. No laughing. | sick 2
      - 10-13 | Stitches, and a story that will improve. | sick 1
      - 14-15 | The kit took the worst of it. | damage
      - 16-19 | Winded, and embarrassed.
      - 20 | A long look at the sky, and some useful conclusions. | xp +2
  bot damage:
    die: d10
    rows:
      - 1 | The light goes out, in the middle of an apology. | dies
      - 2-3 | The part has to be ordered. | sick 3
      - 4-6 | A leg is on backwards. | sick 1
      - 7 | It fell on its own kit. | damage
      - 8-10 | It is switched off and on again.
  military weapon:
    die: d10
    rows:
      - 1-2 | Picket Carbine. Range 20, one shot, +1 to hit if the bearer has not moved. | item
      - 3-4 | Corridor Broom. Range 6, three shots. | item
      - 5 | Rivet Cannon. Range 14, one shot, +2 damage. The bearer cannot also move. | item
      - 6 | Long Goodbye. Range 34, one shot, +1 damage, and useless within 6 inches. | item
      - 7 | Boarding Spade. A hand weapon with +1 damage, which also opens doors. | item
      - 8 | Glue Mortar. Range 16. All within 2 inches of the target lose their next move. | item
      - 9 | Officer's Argument. Range 10, two shots, and may be fired in a brawl. | item
      - 10 | Arc Pike. A hand weapon that reaches 2 inches, and stuns even when it loses. | item
  gear:
    die: d10
    rows:
      - 1-2 | Quilted Vest. Ignore the first hit of a battle on a 5 or 6. | item
      - 3 | Gecko Boots. Climb at full speed. | item
      - 4 | Pocket Fog. Used up to place a cloud 4 inches across. | item
      - 5 | Folding Wall. Used up to place 2 inches of cover. | item
      - 6 | Strong Tea. Used up to be Quick for two rounds. | item
      - 7 | Owl Goggles. See through dark and fog. | item
      - 8 | Staple Kit. Used up to rid a neighbour of all stun. | item
      - 9 | Clipboard. No enemy shoots at the bearer in round 1. | item
      - 10 | Door Knocker. Used up to make a doorway in any wall. | item
  gadget:
    die: d10
    rows:
      - 1-2 | Ventriloquist. Once a battle, choose where one enemy moves. | item
      - 3 | Second Thought. Once a battle, take back a move. | item
      - 4-5 | Tin Sparrow. The bearer may aim from a point 3 inches away. | item
      - 6 | Short Cut. Used up to step to any place in sight. | item
      - 7 | Heavy Umbrella. Shots from higher ground do not hit the bearer. | item
      - 8 | Spare Shadow. Place a double, which lasts until it is hit. | item
      - 9 | Hush Box. Enemies within 5 inches cannot snap fire. | item
      - 10 | Egg Timer. Used up to play the Quick actions of one round twice. | item
  stranger:
    die: d20
    rows:
      - 1-3 | Dockborn human. Raised between two cranes, and quick to duck. | reaction +1; item Handgun
      - 4-6 | Farm human. Has shot a great many things that were eating the crop. | combat +1; item Colony Rifle
      - 7-8 | City human. Knows what everything costs, and who has the key. | savvy +1; item Handgun
      - 9-10 | Convoy human. Has never lived anywhere that stood still. | speed +1; item Shotgun
      - 11-12 | Engineer. Listens to the ship for a minute, and looks sorry for it. | engineer; savvy +1; item Handgun
      - 13-14 | Bot. Was a lifeguard, and still shouts at people who run. | bot; toughness +1; combat +1; item Shotgun
      - 15 | Soulless. Is polite, exact, and unmoved by birthdays. | soulless; toughness +2; item Colony Rifle
      - 16-17 | Mossback. Is slow, broad and slightly in flower. | toughness +2; speed -1; item Shotgun
      - 18-19 | Skitterkin. Has finished your sentence, and your lunch. | speed +2; reaction +1; toughness -1; item Blade
      - 20 | Lampwright. Glows when lying, and so has become very good at fighting. | combat +2; item Blade
  campaign event:
    die: d100
    rows:
      - 01-06 | A quiet week. The crew finds it suspicious.
      - 07-11 | A ballad about the crew is going round. It is wrong, but flattering. | networking +1 for 2 turns; hiding -1 for 2 turns
      - 12-16 | Your debt has been sold to somebody with fewer manners. | debt +1d6
      - 17-21 | Your lender's records office has had a small fire. | debt -1d6
      - 22-26 | The tanker crews are on strike. | fuel +3 for 2 turns
      - 27-31 | A job from years ago finally pays. | credits +3
      - 32-36 | A baggage cart reverses into the ship, twice. | hull -3
      - 37-41 | A wrong number leaves a long and detailed message. | rumours +1
      - 42-46 | Somebody has been committing crimes in your name, and badly. | rivals +1
      - 47-51 | Two of your enemies have discovered each other. | rivals -1
      - 52-56 | A satisfied client has been talking at dinner. | offer
      - 57-61 | There has been an election, and your friends lost. | patrons -1
      - 62-66 | The inspector finds eleven faults, and mentions a favourite charity. | credits -2 / theft
      - 67-71 | An army has gone bankrupt, and the stalls are full. | market -1 for 2 turns
      - 72-76 | The crew cooks a proper dinner, and nobody mentions money. | counter story points +1; sick -1
      - 77-81 | Somebody has been sleeping under the ramp, and has started to help with the loading. | recruit / nothing
      - 82-86 | The price of onions triples overnight. | upkeep +1 for 2 turns
      - 87-91 | A bounty is posted on troublemakers in general. | pay +1 for 2 turns; enemies +1 for 2 turns
      - 92-96 | A parcel arrives, addressed to the ship's last captain. | rumours +2 / roll gadget
      - 97-100 | The rich have all gone on holiday on the same day. | invasion
  character event:
    die: d100
    rows:
      - 01-06 | Repaints a bunk, and then paints it back.
      - 07-12 | Dreams the last battle over again, and this time sees the mistake. | xp +2
      - 13-17 | Gets a letter from home, with money in it and no reproaches. | credits +2
      - 18-22 | Gets a letter from home, with reproaches in it and a bill. | credits -2
      - 23-27 | Catches the local cold, which lasts a week and turns the tongue blue. | sick 1
      - 28-32 | Is recognised by a former spouse, who now has a gang. | rivals +1
      - 33-37 | Wins a pub quiz, on the team of somebody important. | patrons +1
      - 38-42 | Takes a favourite possession apart, and has a screw left over. | damage
      - 43-47 | Cannot sleep, and fixes things. | mend
      - 48-52 | Admits to having once been somebody else, who knew things. | rumours +1
      - 53-57 | Takes up running, at first from a creditor. | speed +1
      - 58-62 | Finishes the book that has been propping up the table. | savvy +1
      - 63-67 | Is left something by an aunt whom nobody had thought dangerous. | roll military weapon
      - 68-72 | Teaches the others a game from home. It turns out to be infantry drill. | drill +1
      - 73-77 | Is offered a bout at the fairground, against something with a shell. | nothing / credits +4; sick 2
      - 78-82 | Bets a piece of kit on a sure thing. | theft
      - 83-87 | Goes to apologise to somebody, and comes back with both ears. | rivals -1
      - 88-92 | Adopts a six-legged cat, which hisses a second before anything happens. | reaction +1
      - 93-97 | Is offered a steady job, with a pension, and leaves the letter where the captain will see it. | credits -2 / leaves
      - 98-100 | Finds a childhood drawing of a place that, it now appears, exists. | quest
  war:
    die: 2d6
    rows:
      - 2-4 | The last transmitter is playing the invaders' music. The world is lost. | lost
      - 5-6 | The line has moved back to the next river.
      - 7-8 | Both sides announce a victory.
      - 9-12 | The street signs are going back up. The world is free. | freed
