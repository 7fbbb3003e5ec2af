import type { ChoiceOffer, CommandOffer } from '../../fights/offers'

/** What a fight has on offer, by where on the screen it is shown. */
export interface Offers {
  /** The stage's row of buttons. */
  main: CommandOffer[]
  /** The smaller buttons below it. */
  minor: CommandOffer[]
  energy: CommandOffer[]
  reinforcements: CommandOffer[]
  /** In their rows of the order. */
  holders: CommandOffer[]
  targets: ChoiceOffer[]
  /** The arrow keys, which have no control. */
  neighbours: ChoiceOffer[]
  weapons: ChoiceOffer[]
  styles: ChoiceOffer[]
  /** Each flips a checkbox of the attack. */
  toggles: ChoiceOffer[]
}
