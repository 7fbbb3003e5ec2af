import { armouryOf } from '@shared/campaign/lookups'
import { armorParts, initiativeBoost, type Profile } from '@shared/rules/profile'
import { ruleSpecialty } from '@shared/rules/scores'
import type { Armor, Sheet } from '@shared/rules/sheet'
import { ChevronDown, Dices } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useCampaign, useSettings } from '../../state/campaign'
import { openPanel } from '../../state/panels'
import { testScore } from '../../state/test-score'
import { NumberInput, Select, type Options } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { Glyph } from '../../ui/Glyph'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import { Part } from '../../ui/Part'
import { editForm, editSheet, labelIn, type FormRef } from './edit'

const INITIATIVES: Options<Sheet['initiativeFrom']> = [
  ['reaction', 'Reaction'],
  ['awareness', 'Awareness'],
]

function Derived(props: { form: FormRef; name: string; score: number; note?: string | false }): ReactNode {
  const { form, name, score, note } = props
  const parent = ruleSpecialty(name)?.trait
  const test = (): void =>
    testScore(form, { name, score, path: parent ? [parent, name] : [name], scale: 'trait' })
  return (
    <button type="button" className="derived" title={`Test ${name}`} onClick={test}>
      <b>{score}</b>{' '}
      <span>
        {name} <Glyph icon={Dices} /> {note && <small>{note}</small>}
      </span>
    </button>
  )
}

function ArmorFields({ form, armor }: { form: FormRef; armor: Armor }): ReactNode {
  const fieldsKey = useFieldsKey()
  const { rules } = useSettings()
  const { armors } = useCampaign(armouryOf)
  const wear = ({ body, head }: Armor): void =>
    editForm(form, 'armor', (draft) => (draft.armor = { body, head }))
  const entries = (): MenuEntry[] => [
    { text: 'None', run: () => wear({ body: 0, head: 0 }) },
    ...armors.map((each) => ({
      text: `${each.name}: ${each.body} body, ${each.head} head`,
      // A helmet goes with whatever is on the body, and a coat with whatever is on the head.
      run: () => wear({ body: each.body || armor.body, head: each.head || armor.head }),
    })),
    { text: 'Edit the armory…', run: () => openPanel('armoury', {}) },
  ]
  return (
    <div className="sheet-setting">
      {armorParts(rules).map((part) => (
        <label key={part} className="sheet-setting">
          {part === 'body' ? 'Body armor' : 'Head'}
          <NumberInput
            key={fieldsKey}
            label={labelIn(form, part === 'body' ? 'Body armor' : 'Head armor')}
            value={armor[part]}
            onChange={(value) => editForm(form, 'armor', (draft) => (draft.armor[part] = value), part)}
          />
        </label>
      ))}
      <MenuButton
        label={labelIn(form, 'Armor from the armory')}
        className="quiet icon small"
        entries={entries}
      >
        <Glyph icon={ChevronDown} />
      </MenuButton>
    </div>
  )
}

type DefencesProps = FormRef & Pick<Sheet, 'speed' | 'initiativeFrom'> & { profile: Profile }

export const Defences = memo(function Defences({
  profile,
  speed,
  initiativeFrom,
  ...form
}: DefencesProps): ReactNode {
  const fieldsKey = useFieldsKey()
  const { initiativeName, initiative, toughness, dodging, damage, armor } = profile
  return (
    <Part title="In a fight">
      <div className="sheet-settings">
        <ArmorFields form={form} armor={armor} />
        {!form.erupted && (
          <>
            <label className="sheet-setting">
              Speed boost
              <NumberInput
                key={fieldsKey}
                label="Speed boost"
                min={0}
                value={speed}
                onChange={(value) => editSheet(form.id, 'speed', (draft) => (draft.speed = value), 'speed')}
              />
            </label>
            <label className="sheet-setting">
              Initiative
              <Select
                label="Initiative"
                value={initiativeFrom}
                options={INITIATIVES}
                onChange={(value) =>
                  editSheet(form.id, 'initiative', (draft) => (draft.initiativeFrom = value))
                }
              />
            </label>
          </>
        )}
      </div>
      <div className="derived-row">
        <Derived
          form={form}
          name={initiativeName}
          score={initiative}
          note={initiativeBoost({ initiativeFrom }, speed) > 0 && `${initiative + speed} with speed`}
        />
        <Derived
          form={form}
          name="Toughness"
          score={toughness}
          note={armor.body !== 0 && `${toughness + armor.body} with armor`}
        />
        <Derived form={form} name="Dodging" score={dodging} />
        <Derived form={form} name="Damage" score={damage} />
      </div>
    </Part>
  )
})
