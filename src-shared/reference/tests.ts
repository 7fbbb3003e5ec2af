import { DEFAULT_RULES, DICE_STYLES, type DiceStyle, type HouseRules } from '../rules/house-rules'
import { powerLevel } from '../rules/scores'
import { degreeOf, type Degree } from '../rules/tests'
import { house, rule, table, type Entry } from './article'
import { DICE_STYLE_NAMES } from './names'

const DICE_STYLE_RULES: Record<DiceStyle, string> = {
  'plus-minus': 'One side rolls score + d10 − d10 against the other’s flat score.',
  'one-die': 'Each side rolls score + d10, and so does a difficulty.',
  middle: 'Each side, a difficulty too, adds the middle one of three d10.',
}

/** The margins that give a degree, as the rules in force read them. */
function band(degree: Degree, rules: HouseRules): string {
  const margins = Array.from({ length: rules.exceptionalMargin }, (_, index) => index + 1)
  const inside = margins.filter((margin) => degreeOf(margin, rules) === degree)
  return inside.length > 1 ? `${inside[0]}–${inside.at(-1)}` : String(inside[0] ?? 'never')
}

type TestTopic = 'scores' | 'tests' | 'dice' | 'karma' | 'general-effect' | 'situation'

export function testEntries(rules: HouseRules): Record<TestTopic, Entry> {
  const levels = [7, 10, 13, 16, 19, 22, 25]
  const degrees = table(
    ['Margin', '0', band('basic', rules), band('special', rules), `${rules.exceptionalMargin}+`],
    [['Degree', 'Tie', 'Basic', 'Special', 'Exceptional']],
    rules.specialMargin !== DEFAULT_RULES.specialMargin ||
      rules.exceptionalMargin !== DEFAULT_RULES.exceptionalMargin,
  )
  return {
    scores: {
      title: 'Scores',
      keywords: 'trait skill specialty power level',
      body: [
        rule(
          'Everyone has six traits: Prowess, Strength, Athletics, Awareness, Willpower and Rogue. They begin at 10 and run from 1 to 25. Skills use the same scale and begin at 0, or at 5 if the whole culture knows them.',
        ),
        table(
          ['Score', 'Trait', 'Skill'],
          levels.map((score) => [score, powerLevel(score), powerLevel(score, 'skill')]),
        ),
        rule(
          'A specialty narrows a trait, a skill or another specialty, and may be higher or lower than it. A test uses exactly one score.',
        ),
        rule(
          'Where the rules name a specialty that a sheet lacks, its trait stands in: Prowess for Reaction; Strength for Toughness, Damage and Wrestling; Athletics for Dodging; Rogue for Stealth.',
        ),
      ],
      brief: [
        rule(
          `One score a test. ${levels
            .slice(1)
            .map((score) => `${score} ${powerLevel(score).toLowerCase()}`)
            .join(', ')}.`,
        ),
      ],
    },
    tests: {
      title: 'Tests and degrees',
      keywords: 'opposed difficulty performance margin success failure',
      body: [
        rule(
          'Take the resisting total from the acting total. That margin gives the degree; below 0, the same bands give the resisting side’s degree.',
        ),
        degrees,
        rule(
          'An opposed test is against someone’s score. A difficulty test is against a number on the same scale: 13 is Hard and 19 is Ridiculously Difficult. A performance test has no opponent, and its total is the result.',
        ),
      ],
      brief: [degrees],
    },
    dice: {
      title: 'Dice styles',
      keywords: 'd10 roll typed',
      body: [
        rule(`In use: ${DICE_STYLE_NAMES[rules.dice].toLowerCase()}.`),
        table(
          ['Style', 'Roll'],
          DICE_STYLES.map((style) => [DICE_STYLE_NAMES[style], DICE_STYLE_RULES[style]]),
        ),
        rule(
          'With plus/minus, the player character throws the dice, attacking or defending. If both sides are player characters, or neither is, the acting side throws.',
        ),
        rule('The first two styles have the same odds. The middle die makes upsets rarer, and allows Karma.'),
      ],
      brief: [rule(DICE_STYLE_RULES[rules.dice])],
    },
    karma: {
      title: 'Karma',
      keywords: 'token award narrate luck',
      body: [
        rule(
          'The GM awards Karma. In the middle die style, a token spent after seeing the dice takes your own highest die, or forces the opponent’s lowest. One test can have both.',
        ),
        house('A high token and a low token on the same dice cancel out.'),
        rule('A token can also buy the right to narrate what happens, with no roll.'),
      ],
      brief: [
        rule(
          rules.dice === 'middle'
            ? 'After the roll, a token takes your high die or forces their low one. Or spend one to narrate.'
            : 'Spend a token to narrate. Karma changes dice only in the middle die style.',
        ),
      ],
    },
    'general-effect': {
      title: 'General effect roll',
      keywords: 'crowd blast area hidden secret',
      body: [
        rule(
          'One total meets six difficulties at once: 10, 13, 16, 19, 22 and 25. Use it for a crowd, or to keep the real opponent secret.',
        ),
        rule(
          'The total is the score plus one die, in any dice style. The rows add a d10 each, or one shared d10, or a flat 5. Each row has its own degree, so a high row can be beaten while a lower one is not.',
        ),
        rule('For a hidden target, read the row just above or just below its score.'),
        house(
          'For a crowd in a blast, roll once for Stun and once for Wound, and read each row as the people with that Toughness.',
        ),
      ],
      brief: [
        rule('Score + one die against 10, 13, 16, 19, 22 and 25, each + d10. Read a degree for each row.'),
      ],
    },
    situation: {
      title: 'Situational modifiers',
      keywords: 'cover bonus penalty advantage',
      body: [
        rule(
          'The GM may add to any test, or take from it, for whatever favours one side: footing, darkness, cover. From 1 to 6 is usual.',
        ),
        rule(
          'The GM may also add to the Stun and Wound of a single attack, such as +2 for a throw onto rocks.',
        ),
      ],
      brief: [rule('The GM adds or takes 1 to 6 for cover, footing, light and the like.')],
    },
  }
}
