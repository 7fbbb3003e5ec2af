import { signed } from '@shared/rules/modifiers'
import { powerLevel } from '@shared/rules/scores'
import { TRAITS, type Form } from '@shared/rules/sheet'
import { Dices } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { testScore } from '../../state/test-score'
import { NumberInput } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { Glyph } from '../../ui/Glyph'
import { acceleratorOf, keysName } from '../../ui/keys'
import { timed } from '../../ui/timed'
import { editForm, labelIn, type FormRef } from './edit'

const TEST_KEYS = 'CmdOrCtrl+Enter'

interface TraitsProps extends FormRef {
  traits: Form['traits']
  /** What Giant Size takes from Rogue in this form. */
  rogueCost: number
}

/** Tab runs straight through the six numbers, so their test buttons have a key instead of a tab stop. */
export const Traits = memo(function Traits({ traits, rogueCost, ...form }: TraitsProps): ReactNode {
  const fieldsKey = useFieldsKey()
  return (
    <div className="traits">
      {TRAITS.map((trait) => {
        const { score } = traits[trait]
        const label = labelIn(form, trait)
        const test = (): void => testScore(form, { name: trait, score, path: [trait], scale: 'trait' })
        return (
          <div
            key={trait}
            className="trait"
            onKeyDown={(event) => acceleratorOf(event.nativeEvent) === TEST_KEYS && test()}
          >
            <button
              type="button"
              tabIndex={-1}
              aria-label={`Test ${label}`}
              title={`Test ${trait} (${keysName(TEST_KEYS)})`}
              onClick={test}
            >
              {trait}
              <Glyph icon={Dices} />
            </button>
            <NumberInput
              key={fieldsKey}
              label={label}
              className="bare"
              value={score}
              onChange={(value) =>
                editForm(form, trait, (draft) => (draft.traits[trait].score = value), trait)
              }
            />
            <span {...timed('sheet')}>{powerLevel(score)}</span>
            {trait === 'Rogue' && rogueCost > 0 && (
              <span className="trait-cost" title="Giant Size takes this from every Rogue test">
                {signed(-rogueCost)}
              </span>
            )}
          </div>
        )
      })}
    </div>
  )
})
