import type { Choices } from '@shared/encounter/actions'
import type { Command } from '@shared/encounter/commands'

interface Listed {
  label: string
  /** Shown on its control. */
  key?: string
  /** Does the same, and is not shown. */
  otherKey?: string
  title?: string
}

export interface CommandOffer extends Listed {
  command: Command
}

/** Sets up part of the acting fighter's next action. */
export interface ChoiceOffer extends Listed {
  choices: Choices
}

/** For what only the window can do: move the focus, open a menu, read typed dice. */
export interface WindowOffer extends Listed {
  run: () => void
}

/** Something that the GM can do now. Its button, its key and what a screen reader says of it all come from this. */
export type Offer = CommandOffer | ChoiceOffer | WindowOffer

export const hasKey = (offer: Offer, key: string): boolean => offer.key === key || offer.otherKey === key
