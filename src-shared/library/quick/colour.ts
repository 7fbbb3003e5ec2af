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
  'Is guarding its young.',
  'Was driven from its home by something worse.',
  'Is in pain, and could be helped.',
  'Remembers one person, and is looking for them.',
  'Will not cross fire.',
  'Wants back what was taken from its lair.',
]

/** For the description, which players may see. */
export const LOOKS: Record<Body, readonly string[]> = {
  person: [
    'A nose broken more than once.',
    'Very tall, and stoops even out of doors.',
    'Speaks so softly that people lean in.',
    'Splendid boots, and nothing else to match.',
    'Laughs in the wrong places.',
    'Two fingers short on the left hand.',
    'Always eating something.',
    'Grey before thirty.',
    'Hums when nervous.',
    'Never uses one word where nine will do.',
    'A burn scar from ear to collar.',
    'Spotless, whatever the weather.',
    'Calls everyone “cousin”.',
    'Has not slept well for weeks.',
    'Wears a wedding ring on a string.',
    'Small, quick and never still.',
    'Squints, and will not admit to it.',
    'A gap-toothed, winning smile.',
    'Quotes a grandmother on every subject.',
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

/** For the GM's notes. */
export const WANTS: Record<Body, readonly string[]> = {
  person: [
    'Owes money to the wrong people.',
    'Wants out, and needs one last payment.',
    'Is informing on their own side.',
    'Is looking for a missing sister.',
    'Goes by a dead friend’s name.',
    'Has never really been in a fight.',
    'Would do anything to be thought important.',
    'Sends every coin home.',
    'Saw something last week, and has told nobody.',
    'Bears a grudge against one of the party.',
    'Is in love with someone on the other side.',
    'Keeps a promise, whatever it costs.',
    'Can be bought, but not cheaply.',
    'Believes that they will die this year.',
    'Wants their leader’s place.',
    'Will surrender at the first wound.',
  ],
  beast: CREATURE_WANTS,
  giant: CREATURE_WANTS,
  machine: [
    'Has fuel for one more hour.',
    'The crew have never fired in earnest.',
    'Its radio only receives.',
    'The commander’s family lives in the next street.',
    'It is here against orders.',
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
