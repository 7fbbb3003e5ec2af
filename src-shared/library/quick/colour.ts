import type { Genre } from '../../campaign/archetype'
import type { Body } from './body'

const CREATURE_LOOKS = [
  'One eye is milk-white.',
  'Old scars cross its flank.',
  'It makes no sound at all.',
  'You smell it before you see it.',
  'Something broken is still lodged in its hide.',
  'It is pale, as if it had never seen the sun.',
  'It favours its left side.',
  'Birds follow it everywhere.',
]
const CREATURE_WANTS = [
  'to keep its young safe',
  'a new home',
  'one person whom it remembers',
  'what was taken from its lair',
  'food, and a great deal of it',
]
const CREATURE_SECRETS = [
  'was driven here by something worse',
  'is in pain, and could be helped',
  'will not cross fire',
  'was once tame',
  'is nearly blind',
]

/** For the description, which players may see. */
export const LOOKS: Record<Body, readonly string[]> = {
  person: [
    'A nose broken more than once.',
    'Very tall, and stoops even out of doors.',
    'Splendid boots, and nothing else to match.',
    'Two fingers short on the left hand.',
    'Grey before thirty.',
    'Freckled to the fingertips.',
    'Broad as a door.',
    'Eyebrows that meet in the middle.',
    'Ink on both cuffs.',
    'A tattoo, half scrubbed away.',
    'Walks with a stick, and hardly needs it.',
    'One ear has a notch in it.',
    'A burn scar from ear to collar.',
    'Spotless, whatever the weather.',
    'Has not slept well for weeks.',
    'Wears a wedding ring on a string.',
    'Small, quick and never still.',
    'Squints, and will not admit to it.',
    'A gap-toothed, winning smile.',
    'Wears a coat made for someone larger.',
  ],
  beast: CREATURE_LOOKS,
  giant: CREATURE_LOOKS,
  machine: [
    'Fresh from the factory.',
    'Patched with plates of three colours.',
    'Teeth are painted on the front.',
    'It trails black smoke.',
    'The crew’s washing is still tied to the back.',
    'One side bears the mark of a huge claw.',
  ],
}

const CREATURE_MANNERS = [
  'It watches for a long time before it moves.',
  'It is never still.',
  'It starts at loud noises.',
  'It is curious about everything.',
  'It makes a great show before it strikes.',
]

/** How they behave, which is also for the description. */
export const MANNERS: Record<Body, readonly string[]> = {
  person: [
    'Speaks so softly that people lean in.',
    'Laughs in the wrong places.',
    'Always eating something.',
    'Hums when nervous.',
    'Never uses one word where nine will do.',
    'Calls everyone “cousin”.',
    'Quotes a grandmother on every subject.',
    'Answers a question with a question.',
    'Apologises for everything.',
    'Stands a little too close.',
    'Finishes other people’s sentences, wrongly.',
    'Is brisk, and keeps glancing at the door.',
    'Treats strangers as old friends.',
    'Thinks for a long while, then says one word.',
    'Is gloomy, and enjoys it.',
    'Is formal even with animals.',
    'Lowers their voice for the dullest news.',
    'Counts off every point on their fingers.',
  ],
  beast: CREATURE_MANNERS,
  giant: CREATURE_MANNERS,
  machine: [
    'It is driven with great care.',
    'It takes every corner too fast.',
    'Its crew can be heard arguing.',
  ],
}

/** For the GM's notes. */
export const WANTS: Record<Body, readonly string[]> = {
  person: [
    'one last payment, and then a way out',
    'news of a missing sister',
    'to be thought important',
    'enough money to send home',
    'their superior’s place',
    'to keep a promise, whatever it costs',
    'a quiet life',
    'an apology, twenty years late',
    'to see a rival shamed',
    'someone to carry a letter, unread',
    'a debt forgiven',
    'to be taken along',
    'a cure for a sick child',
    'to buy back the family’s house',
    'protection, without having to say from whom',
    'to be believed',
  ],
  beast: CREATURE_WANTS,
  giant: CREATURE_WANTS,
  machine: [
    'to bring its whole crew home',
    'to hold this street until relieved',
    'one clear shot',
    'fuel, before anything else',
  ],
}

/** For the GM's notes too. */
export const SECRETS: Record<Body, readonly string[]> = {
  person: [
    'owes money to the wrong people',
    'is informing on their own side',
    'goes by a dead friend’s name',
    'saw something last week, and has told nobody',
    'bears a grudge against one of the party',
    'is in love with someone on the other side',
    'can be bought, but not cheaply',
    'believes that they will die this year',
    'is hiding a fugitive',
    'has been stealing a little at a time for years',
    'let someone else take the blame',
    'holds a key that is not theirs',
    'is far richer than they look',
    'is being blackmailed',
    'lied about where they were that night',
    'plans to be gone by the end of the week',
  ],
  beast: CREATURE_SECRETS,
  giant: CREATURE_SECRETS,
  machine: [
    'its crew have never fired in earnest',
    'its radio only receives',
    'its commander’s family lives in the next street',
    'it is here against orders',
  ],
}

const TODAY = ['Cooking', 'Mechanics', 'Music', 'Photography', 'Swimming', 'Climbing', 'History', 'Haggling']

/** Each person has one skill that has nothing to do with their trade. */
export const SIDELINES: Record<Genre, readonly string[]> = {
  fantasy: ['Cooking', 'Dice', 'Singing', 'Fishing', 'Carpentry', 'Legends', 'Swimming', 'Falconry'],
  western: ['Cooking', 'Fiddle', 'Prospecting', 'Scripture', 'Smithing', 'Telegraphy', 'Dancing', 'Farming'],
  modern: TODAY,
  kaiju: TODAY,
}
