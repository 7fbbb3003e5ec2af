import type { Topic } from '../rules/modifiers'

/** The house rules that are neither a number nor a choice, and so have no setting. */
export const FIXED_RULINGS: readonly (readonly [topic: Topic, text: string])[] = [
  [
    'tests',
    'In a party roll, whoever lacks the specialty uses its parent, and whoever lacks the skill has 0, or 5 if it is common knowledge. Those who are down do not roll. In a contest, a Basic, Special or Exceptional result moves the lead 1, 2 or 3, and a Tie not at all. The first to lead by 5, or what the GM sets, wins.',
  ],
  ['karma', 'A high token and a low token on the same dice cancel out.'],
  [
    'general-effect',
    'A blast rolls Stun and Wound once each, and every row stands for people of that Toughness.',
  ],
  ['counterattack', 'The reeling may counterattack; the held and vehicles may not.'],
  [
    'bursts',
    'A burst needs enough shots, and the two targets of a split one share the better cover. In the standard order, reloading takes one action.',
  ],
  [
    'grappling',
    'Grappling range is between pairs. The held can only try to escape, and a hold ends when its holder is stunned or attacks someone else. Only a giant is offered a grapple with a giant, and nobody with a vehicle.',
  ],
  ['damage', 'Armor adds its value to Toughness. The whole armory is ours, except the knife and the sword.'],
  [
    'wounds',
    'A wound’s penalty applies at once, but not to Toughness or to fixed ratings. Each bleeding wound has its own clock.',
  ],
  [
    'first-aid',
    'One test treats all of a patient’s bleeding, against the hardest wound. A Tie fails, and it may be retried.',
  ],
  [
    'initiative',
    'A newcomer rolls on joining, and acts this round if their count is still to come. Extras who act together each spend their next action at once.',
  ],
  ['holding', 'A hold that is not used ends with the round.'],
  ['phased', 'A slow reload goes on into the next round. A stun never brings an action forward.'],
  ['styles', 'Opening with a snap shot or careful aim is declared with the initiative roll.'],
  [
    'tactical',
    'A hit costs the difference ÷ (dice + Endurance + Size) in Core Dice, and more than half at once knocks out. Weapons and armor count only as typed adjustments. A gut check is Core Dice plus Willpower’s adjustment.',
  ],
  [
    'zones',
    'Melee, grappling and first aid need the same zone, and a shot a line of sight. A giant reaches into the next zone and crosses any border.',
  ],
  [
    'crowds',
    'A neutral side takes no turns. A shot that misses by a Special margin may hit one of a crowd. A blast is an epic attack, a giant’s weight, or a rating that the GM names.',
  ],
  [
    'energy',
    'Energy is spent before the roll. A difficulty is set before any is spent. The stunned use no power, burn no Primal, talk nobody down and change form only by a backlash or by burning out. A power is aimed as a shot is, and only by the erupted form where there are two. A condition that helps needs no roll. With no map, a zone is the target’s side.',
  ],
  [
    'eruption',
    'Steering is free, and is rolled on erupting and after each backlash. Talking a kaiju down tests the talker’s Willpower. A change of form ends any grapple between a giant and the small. Nobody rolls to steer an NPC’s kaiju unless the GM asks. A summoned kaiju is a second fighter, and does not miss the round in which it is called. Karma stays with its summoner.',
  ],
  [
    'epic-damage',
    'A distraction lasts until the giant’s next action is over, or it shrinks. A squad of three gives −2, and of six −3.',
  ],
  [
    'structures',
    'Basic damages, Special breaches and Exceptional collapses; the worst result stands. A structure cannot be missed. A vehicle takes no Stun, does not bleed and gives no first aid. Its Unarmed attack is a ram, and its head is its weak point.',
  ],
]
