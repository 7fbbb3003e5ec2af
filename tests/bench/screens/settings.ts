import type { Lockstep } from '../support/lockstep'

export async function settings(both: Lockstep): Promise<void> {
  await both.press('Mod+,')
  await both.focus('.setting-switch input')
  await both.time(
    { work: 'switching a house rule', changes: '.setting-switch', saves: true },
    both.keys(6, ' ', ' '),
  )
  await both.focus('[aria-label$=" difficulty"]')
  await both.time(
    { work: 'changing a number', changes: ':focus', saves: true },
    both.keys(6, 'ArrowUp', 'ArrowDown'),
  )
}
