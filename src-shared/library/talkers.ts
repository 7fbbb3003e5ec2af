import type { Sheet } from '../rules/sheet'

/** An NPC with nothing to fight with, whose story matters more than their scores. */
export const onlyTalks = ({ role, nature, weapons, powers }: Sheet): boolean =>
  role !== 'player' && nature === 'human' && weapons.length + powers.length === 0
