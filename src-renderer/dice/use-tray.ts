import { beingOf, type Character } from '@shared/campaign/character'
import type { DiceStyle, HouseRules } from '@shared/rules/house-rules'
import { spareEnergy } from '@shared/rules/kaiju'
import { displayName } from '@shared/rules/sheet'
import type { Party } from '@shared/rules/tests'
import type { Check } from '@shared/tray/checks'
import { BLANK_FORM, checksFor, contestantAt, type Contestant, type TrayForm } from '@shared/tray/form'
import { useMemo, useState } from 'react'
import { create } from 'zustand'
import { useRecord, useSettings } from '../state/campaign'
import type { TrayRequest } from '../state/panels'
import { forgetWithCampaign } from '../state/per-campaign'

/** The tray opens as it was left, unless a screen hands it a test. */
const useLastForm = create(() => BLANK_FORM)
forgetWithCampaign(() => useLastForm.setState(BLANK_FORM, true))

export interface Tray {
  request: TrayRequest | undefined
  form: TrayForm
  set: (fields: Partial<TrayForm>) => void
  /** The campaign's, but for the dice style if the GM has picked another. */
  rules: HouseRules
  setStyle: (style: DiceStyle) => void
  characters: Record<Party, Character | undefined>
  actor: Contestant
  opponent: Contestant
  sparePrimal: number
  checks: Check[]
  title: string
}

function titleOf(kind: TrayForm['kind'], actor: Contestant, opponent: Contestant, given?: string): string {
  const nameOf = ({ being, modifiers: [score] }: Contestant): string =>
    being ? `${displayName(being.sheet)}: ${score?.label}` : `Score ${score?.value}`
  if (kind === 'blast') return 'Blast'
  const title = given ?? nameOf(actor)
  return kind === 'opposed' ? `${title} against ${nameOf(opponent)}` : title
}

/** The test that is set up in the tray, before any dice. */
export function useTray(request: TrayRequest | undefined): Tray {
  const { rules: campaignRules } = useSettings()
  const [typed, setTyped] = useState(() => (request ? BLANK_FORM : useLastForm.getState()))
  const [style, setStyle] = useState<DiceStyle | null>(null)
  const rules = useMemo(
    () => (style ? { ...campaignRules, dice: style } : campaignRules),
    [campaignRules, style],
  )

  const actingId = request ? request.characterId : typed.acting.characterId
  const acting = useRecord('character', typed.kind === 'blast' ? null : actingId)
  const resisting = useRecord('character', typed.kind === 'opposed' ? typed.opponent.characterId : null)
  const being = acting && beingOf(acting)
  const actor = request ? { being, modifiers: request.acting } : contestantAt(typed.acting, being, rules)
  const opponent = contestantAt(typed.opponent, resisting && beingOf(resisting), rules)

  const sparePrimal = being ? spareEnergy(being, 'primal') : 0
  const form = { ...typed, primal: Math.min(typed.primal, sparePrimal) }

  return {
    request,

    form,
    set(fields) {
      setTyped({ ...form, ...fields })
      if (!request) useLastForm.setState({ ...form, ...fields, primal: 0, situation: 0 })
    },
    rules,
    setStyle,
    characters: { acting, resisting },
    actor,
    opponent,
    sparePrimal,
    checks: checksFor(form, actor, opponent, rules),
    title: titleOf(form.kind, actor, opponent, request?.title),
  }
}
