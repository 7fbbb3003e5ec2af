import { MOST_COVER } from '../encounter/map/state'
import type { HouseRules } from '../rules/house-rules'
import { signed } from '../rules/modifiers'
import { house, table, type Entry } from './article'
import { distanceName } from './names'

export function battlefieldEntries(rules: HouseRules): Record<'zones' | 'crowds', Entry> {
  const ranges = [
    rules.rangeInZone,
    rules.rangeOverOneBorder,
    rules.rangeOverTwoBorders,
    rules.rangeOverMoreBorders,
  ].map(distanceName)
  const shares = [rules.basicCasualties, rules.specialCasualties, rules.exceptionalCasualties].map(
    (share) => `${share}%`,
  )
  return {
    zones: {
      title: 'Zones and moving',
      keywords: 'map border position sight move take cover',
      body: [
        house(
          `A zone has a cover of 0 to ${MOST_COVER}, which counts against shots from other zones. A border is open, sight only (a drop, a river) or way only (a door, a stair). Range follows the fewest borders that sight must cross; with no such line there is no shot.`,
        ),
        table(['Borders', '0', '1', '2', '3+'], [['Range', ...ranges]], true),
        house('A range or a cover that the GM sets overrules the map until either fighter moves.'),
        house(
          'Melee, grappling and first aid need the same zone. A giant reaches into the next zone and crosses any border, and whoever it strikes can strike back until either moves. A counterattack or an interruption includes no move.',
        ),
        house(
          `Moving across one border is a half action: ${rules.moveCounts} lower in the standard order, where a second takes the action; lag ${rules.moveLag} in the phased; a simultaneous action in the tactical. Whoever is in grappling range must leave it first. Fleeing works anywhere.`,
        ),
        house(
          `Taking cover is timed like moving, and adds ${rules.takeCoverBonus} to one’s cover against every shot, until one moves.`,
        ),
        house(
          `In the tactical order, moves resolve first and are never skipped. A shot loses 1 for each step of range past short, and 1 for each ${rules.coverPerPoint} points of cover, rounded up.`,
        ),
      ],
      brief: [
        house(
          `Over 0, 1, 2, 3+ borders: ${ranges.join(', ').toLowerCase()}. Move, or take cover (${signed(rules.takeCoverBonus)}): ${rules.moveCounts} lower, or lag ${rules.moveLag}.`,
        ),
      ],
    },
    crowds: {
      title: 'Sides and crowds',
      keywords: 'allied ally neutral bystander civilian casualty casualties blast',
      body: [
        house(
          'Sides are foes unless they are allied, and an ally’s ally is an ally. A neutral side rolls no initiative, is nobody’s default target and does not keep a fight open.',
        ),
        house(
          'A crowd has a head count and a Toughness. A shot into its zone that fails by a Special margin or worse may cost it one casualty. With no map, the whole field is one zone.',
        ),
        house(
          'A blast tests its Wound against a crowd’s Toughness, and costs it a share of those left, rounded up. A damaged, breached or collapsed structure has lost the same share of those who were in it.',
        ),
        table(['Wound test', 'Basic', 'Special', 'Exceptional'], [['Casualties', ...shares]], true),
      ],
      brief: [house(`A blast or a wreck costs ${shares.join(', ')} by degree.`)],
    },
  }
}
