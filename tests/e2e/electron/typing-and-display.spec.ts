import type { Page } from '@playwright/test'
import { newCharacter } from '../../../src-shared/campaign/character'
import { linesOf } from '../../../src-shared/notes/tree'
import type { PlayerView } from '../../../src-shared/player/view'
import { expect, test, type App } from '../support'
import { expectText } from '../support/editor'
import { stageFight } from '../support/cast'
import { LINE_END } from '../support/keys'

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })

/** Opens the display. `sent` gives every view that any players' window has been sent, through reloads. */
async function openDisplay(app: App, choose?: () => Promise<void>) {
  await app.electron.evaluate(({ app: electron }) => {
    const sent: unknown[] = ((globalThis as { sent?: unknown[] }).sent = [])
    electron.on('web-contents-created', (_, contents) => {
      const send = contents.send.bind(contents)
      contents.send = (channel, view) => (sent.push(view), send(channel, view))
    })
  })
  await app.page.keyboard.press('F4')
  const controls = app.page.getByRole('dialog', { name: 'Player display' })
  await choose?.()
  const player = await app.playerWindow(() => controls.getByRole('button', { name: 'Open display' }).click())
  await controls.getByRole('button', { name: 'Close', exact: true }).click()
  const sent = () => app.electron.evaluate(() => (globalThis as unknown as { sent: PlayerView[] }).sent)
  return { player, sent }
}

test('X2, X5: the players are sent what the GM types only once the field is left', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('ada', { name: 'Ada', description: 'Tall' })] })
  const { player, sent } = await openDisplay(app, async () => {
    await page.getByRole('radio', { name: 'Portrait' }).check()
    await page.getByRole('dialog').getByRole('button', { name: 'Ada' }).click()
  })
  const shown = async () => [
    ...new Set(
      (await sent()).map(
        (view) => view.type === 'portrait' && `${view.name}: ${linesOf(view.description).join(' ')}`,
      ),
    ),
  ]
  const saved = () => expect(page.getByText('Saved', { exact: true })).toBeVisible()
  const description = field(page, 'Description')
  await expect(player.getByText('Tall')).toBeVisible()

  await field(page, 'Name').press(LINE_END)
  await page.keyboard.type(' Vey\n')
  await expect(player.getByRole('heading', { name: 'Ada Vey' })).toBeVisible()

  // Neither the GM's window losing the focus nor the players' page loading anew ends the typing.
  await description.press(LINE_END)
  await page.keyboard.type(' and th')
  await description.dispatchEvent('focusout')
  await saved()
  await player.reload()
  await expect(player.getByText('Tall', { exact: true })).toBeVisible()
  await page.keyboard.type('in')
  await page.keyboard.press('Tab')
  await expect(player.getByText('Tall and thin')).toBeVisible()

  // A field that is taken off the screen has been left.
  await description.press(LINE_END)
  await page.keyboard.type(', old')
  await page.getByRole('navigation').getByText('Notes').dispatchEvent('click')
  await expect(player.getByText('Tall and thin, old')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+1')

  await description.press(LINE_END)
  await page.keyboard.type(', a sp')
  await saved()
  await page.reload()
  await expectText(description, 'Tall and thin, old, a sp')
  await page.keyboard.press('F4')
  await page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).click()
  await description.press(LINE_END)
  await page.keyboard.type('y')
  await page.keyboard.press('Tab')
  await expect(player.getByText('a spy')).toBeVisible()

  expect(await shown()).toEqual([
    'Ada: Tall',
    'Ada Vey: Tall',
    'Ada Vey: Tall and thin',
    'Ada Vey: Tall and thin, old',
    'Ada Vey: Tall and thin, old, a spy',
  ])
})

test('the display follows a fight whose dice are typed, and a change made from a search box', async ({
  app,
}) => {
  const { page, dice } = await stageFight(app, { foes: 1 })
  const { player, sent } = await openDisplay(app)
  await page.getByLabel('Dice for Ana').focus()
  await dice('=15', '=10')
  await expect(player.getByText('Round 1')).toBeVisible()
  await expect.poll(async () => JSON.stringify((await sent()).at(-1))).toContain('"turn":"acting"')

  await page.keyboard.press('ControlOrMeta+1')
  await page.getByLabel(/^Search/).pressSequentially('Gua')
  await page.getByRole('button', { name: /^Undo/ }).dispatchEvent('click')
  await expect.poll(async () => JSON.stringify((await sent()).at(-1))).not.toContain('"turn":"acting"')
})
