/** Each completes "Undo …", in a fight or outside one. `@` stands for who does it. */
export const KAIJU_LABELS = {
  backlash: '@’s backlash',
  resist: '@’s roll to resist',
  erupt: '@’s eruption',
  steer: '@’s steer roll',
  'come-down': '@’s roll to end the eruption',
  calm: '@’s Celestial',
  power: '@’s power',
}
