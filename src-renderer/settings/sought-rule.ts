import type { RuleKey } from '@shared/reference/settings'
import { useEffect } from 'react'
import { create } from 'zustand'
import { afterFrame } from '../state/after-paint'
import { goTo } from '../state/view'

const useSought = create<{ rule: RuleKey | null }>(() => ({ rule: null }))

export function openSetting(rule: RuleKey): void {
  useSought.setState({ rule })
  goTo('settings')
}

/** For the settings page, which may load only after a rule has been asked for. */
export function useSoughtRule(): void {
  const { rule } = useSought()
  useEffect(() => {
    if (!rule) return
    useSought.setState({ rule: null })
    // By then the dialog that asked has handed the focus back.
    afterFrame(() => {
      const row = document.querySelector(`[data-rule="${rule}"]`)
      row?.scrollIntoView({ block: 'center' })
      row?.querySelector<HTMLElement>('input, select')?.focus()
    })
  }, [rule])
}
