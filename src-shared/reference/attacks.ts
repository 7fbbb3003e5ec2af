import { HIT_QUALITY } from '../rules/harm'
import { RANGES, type HouseRules } from '../rules/house-rules'
import { signed } from '../rules/modifiers'
import { STYLES } from '../rules/styles'
import { BURST_BONUS, BURSTS, REACH_BONUS } from '../rules/to-hit'
import { house, rule, table, type Entry } from './article'
import { distanceName } from './names'

type AttackTopic =
  'to-hit' | 'range' | 'hit-quality' | 'counterattack' | 'called-shot' | 'bursts' | 'reach' | 'grappling'

export function attackEntries(rules: HouseRules): Record<AttackTopic, Entry> {
  const meleeDefence = rules.meleeDefence === 'best-weapon' ? 'their best melee score' : 'Prowess'
  const ranges = table(
    ['Melee', ...RANGES.map(distanceName)],
    [[rules.meleeDifficulty, ...RANGES.map((range) => rules.rangeDifficulty[range])]],
    true,
  )
  const bonuses = Object.values(HIT_QUALITY).map(({ bonus }) => bonus)
  const [near, far] = [signed(-REACH_BONUS), signed(REACH_BONUS)]
  const bursts = BURSTS.map((rounds) => `${rounds} rounds ${signed(BURST_BONUS[rounds])}`).join(', ')
  const quality = table(
    ['Hit', 'Tie', 'Basic', 'Special', 'Exceptional'],
    [
      ['Ordinary', ...bonuses.map(signed)],
      ['Point-impact', ...bonuses.map((bonus) => signed(2 * bonus))],
    ],
  )
  const called = signed(STYLES['called-head'].toHit)
  return {
    'to-hit': {
      title: 'To hit',
      keywords: 'attack defence defend melee dodge',
      body: [
        rule(
          'Test the weapon’s attack score against the defender: a fighting score of their choice in melee, Dodging at range. A Tie or better hits.',
        ),
        rule(
          'A weapon that names no score attacks with the score of its own name. Failing that, a gun attacks with Firearms, and anything else with Prowess.',
        ),
        house(
          'A bow or a crossbow attacks with Archery, where the sheet has it. A ranged weapon that is not epic is a bow if its name has “bow” in it, and else a gun if it counts its shots or is named like a standard gun.',
        ),
        house(
          `Unless told otherwise, a melee defender uses ${meleeDefence}, or Wrestling in grappling range if that is higher.`,
        ),
        rule(
          'Someone who is unaware or cannot defend is only a range difficulty, and none of their modifiers count.',
        ),
      ],
      brief: [
        rule(
          'Attack score against a melee score, or Dodging at range. A Tie grazes. Then test Stun and Wound.',
        ),
      ],
    },
    range: {
      title: 'Range and unaware targets',
      keywords: 'distance dodging surprise helpless shooting',
      body: [
        rule('A target who does not defend is hit against a difficulty set by the distance.'),
        ranges,
        house(
          `${rules.rangeHelpsDodging ? 'A dodging target uses the higher of Dodging and that difficulty, and then their own modifiers.' : 'A dodging target uses Dodging at any distance.'} Shots are at ${rules.defaultRange} range unless the GM says otherwise.`,
        ),
        house(
          `At point-blank range, a shooter has ${signed(rules.pointBlankBonus)} against a dodging target.`,
        ),
      ],
      brief: [ranges],
    },
    'hit-quality': {
      title: 'Hit quality',
      keywords: 'graze critical',
      body: [
        rule(
          'The degree of the hit changes both the Stun and the Wound rating. For point-impact weapons, such as knives, rapiers, bows and guns, the change is doubled.',
        ),
        quality,
      ],
      brief: [quality],
    },
    counterattack: {
      title: 'Counterattack',
      keywords: 'riposte free attack',
      body: [
        rule(
          'A Special or Exceptional defence in melee earns a standard attack at once, with a melee weapon or bare hands. It takes no action and no lag, but the defender must be able to act.',
        ),
        house(
          `A counterattack ${rules.countersCanBeCountered ? 'can' : 'cannot'} be countered in its turn. The reeling may counterattack; the held and vehicles may not.`,
        ),
      ],
      brief: [rule('A Special or Exceptional melee defence earns a free standard attack at once.')],
    },
    'called-shot': {
      title: 'Called shot',
      keywords: 'head location aiming aimed headshot',
      body: [
        rule(`Name a place and take ${called} to hit. Any hit to the head, even a Tie, is Exceptional.`),
        house(
          rules.separateHeadArmor
            ? 'A shot to the head meets head armor. All other hits meet body armor.'
            : 'Every hit meets body armor, a shot to the head too.',
        ),
      ],
      brief: [rule(`${called} to hit. Any hit to the head is Exceptional.`)],
    },
    bursts: {
      title: 'Bursts and ammunition',
      keywords: 'automatic fire firing reload shots gun ammo ammunition',
      body: [
        table(
          ['Rounds fired', ...BURSTS.map(String)],
          [['To hit', ...BURSTS.map((rounds) => signed(BURST_BONUS[rounds]))]],
        ),
        rule('Ten rounds can instead go at two adjacent targets, with a roll for each and no bonus.'),
        house(
          `A burst needs ${rules.burstsNeedAuto ? 'an automatic weapon, and ' : ''}enough shots in a weapon that counts them. In the standard order, reloading takes one action.`,
        ),
      ],
      brief: [rule(`${bursts}, or 10 rounds at two adjacent targets +0.`)],
    },
    reach: {
      title: 'Reach',
      keywords: 'long weapon spear polearm',
      body: [
        rule(
          `In melee, a long weapon against one that is not long gives its wielder ${far}, attacking or defending. In grappling range that becomes ${near}.`,
        ),
      ],
      brief: [rule(`A long weapon against a shorter one: ${far}, or ${near} in grappling range.`)],
    },
    grappling: {
      title: 'Grappling and holds',
      keywords: 'wrestle tackle close escape held',
      body: [
        rule(
          'To get into grappling range or out of it, win an opposed Prowess test on your action. Win, and you act at once; tie or lose, and the action is over.',
        ),
        rule(
          'That close, either side may attack or defend with Wrestling, and a wrestler who wins may take a hold instead of doing damage. Firearms gain nothing for being point-blank.',
        ),
        house(
          'In that test each side uses the score that they defend with in melee. A Tie on an attempt at a hold is a graze. The tactical order has no grappling range.',
        ),
        house(
          `Grappling range is between two fighters. Shots inside it count as ${rules.grapplingRange} range.`,
        ),
        house(
          `The held defend at ${signed(-rules.heldPenalty)} and can only try to escape, an opposed Wrestling test that takes an action. A hold ends if the holder is stunned or attacks someone else.`,
        ),
      ],
      brief: [
        rule(
          'Win opposed Prowess (your melee defence) to close or break away, then act. Inside, Wrestling attacks, defends or holds.',
        ),
        house(`The held defend at ${signed(-rules.heldPenalty)}.`),
      ],
    },
  }
}
