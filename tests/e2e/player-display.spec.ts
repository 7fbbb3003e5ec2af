import { newNote } from '../../src-shared/campaign/note'
import type { PlayerView } from '../../src-shared/player/view'
import { sampleCampaign } from '../../src-shared/sample/sample-campaign'
import { PIXEL, SecretFight, SECRETS } from '../fixtures/secret-fight'
import { expect, expectAccessible, test } from './support'
import { choose } from './support/campaign-menu'
import { GUARD, stageFight } from './support/cast'

interface PlayerWindow {
  taraforePlayer: { listen(listener: (view: PlayerView) => void): void }
  sent: PlayerView[]
}

test('X1: the players’ window follows the fight, and is sent no secret', async ({ app }) => {
  const page = await app.launch({ records: new SecretFight().records })
  await page.keyboard.press('ControlOrMeta+k')
  await expect(page.getByRole('combobox', { name: 'Find anything' })).toBeFocused()
  await page.keyboard.type('Nightjar strikes')
  await page.keyboard.press('Enter')
  await page.keyboard.press('F4')
  const controls = page.getByRole('dialog', { name: 'Player display' })
  await expect(controls.getByRole('checkbox', { name: 'Hide Guard 3' })).toBeChecked()

  const player = await app.playerWindow(() => controls.getByRole('button', { name: 'Open display' }).click())
  const names = player.getByRole('list', { name: 'Turn order' }).locator('b')
  await expect(names).toHaveCount(5)
  await player.evaluate(() => {
    const own = window as unknown as PlayerWindow
    own.sent = []
    own.taraforePlayer.listen((view) => own.sent.push(view))
  })
  expect(await player.evaluate(() => Object.keys(window).filter((key) => /^tarafore/.test(key)))).toEqual([
    'taraforePlayer',
  ])
  await expectAccessible(player)

  await controls.getByRole('checkbox', { name: 'Hide Guard 1' }).check()
  await expect(controls.getByText('Seen as Guard', { exact: true })).toBeVisible()
  await controls.getByRole('textbox', { name: 'Alias for Voss' }).fill('The Host')
  await page.keyboard.press('Enter')
  await expect
    .poll(async () => (await names.allTextContents()).sort())
    .toEqual(['Ana', 'Bo', 'Guard', 'The Host'])

  await controls.getByRole('radio', { name: 'Handout' }).check()
  await controls.getByRole('button', { name: 'Invitation' }).click()
  await expect(player.getByText('Come and meet The Host and someone.')).toBeVisible()
  await controls.getByRole('radio', { name: 'Portrait' }).check()
  await controls.getByRole('button', { name: 'Voss' }).click()
  await expect(player.getByRole('heading', { name: 'The Host' })).toBeVisible()
  await expect(player.locator('img')).toHaveAttribute('src', PIXEL)
  await controls.getByRole('radio', { name: 'Blank' }).check()
  await expect(player.locator('img')).toHaveCount(0)

  // With the controls closed, the display still follows the round.
  await controls.getByRole('radio', { name: 'Fight' }).check()
  await controls.getByRole('button', { name: 'Close', exact: true }).click()
  await expect(async () => {
    await page.keyboard.press('Enter')
    await expect(player.getByText(/Round [2-9]/)).toBeVisible({ timeout: 200 })
  }).toPass({ intervals: [0], timeout: 60_000 })

  const sent = await player.evaluate(() => (window as unknown as PlayerWindow).sent)
  expect(sent.some((view) => view.type === 'fight' && /hits|misses|grazes/.test(view.result))).toBe(true)
  expect(JSON.stringify(sent).replaceAll(PIXEL, '')).not.toMatch(SECRETS)

  await page.getByRole('navigation').getByText('Characters').click()
  await page.keyboard.press('F4')
  await expect(controls.getByRole('list', { name: 'Fighters' })).toBeVisible()
  await expectAccessible(page)
  await Promise.all([
    player.waitForEvent('close'),
    controls.getByRole('button', { name: 'Close display' }).click(),
  ])
  await expect(controls.getByRole('button', { name: 'Open display' })).toBeVisible()
})

test('the players are told that one side is left, even in the middle of a round', async ({ app }) => {
  const game = new SecretFight()
  for (const id of ['ana', 'bo']) game.play({ type: 'leave', fighterId: game.idOf(id), how: 'fled' })
  expect(game.acting).toBeDefined()
  const page = await app.launch({ records: game.records })
  await page.getByRole('navigation').getByText('Encounters').click()
  await page.getByText('Nightjar strikes').first().click()
  await page.keyboard.press('F4')
  const player = await app.playerWindow(() => page.getByRole('button', { name: 'Open display' }).click())
  await expect(player.getByRole('heading')).toHaveText('The fighting has stopped')
})

test('a long description or handout shrinks until the players can read all of it', async ({ app }) => {
  const words = (count: number) =>
    'A tall and weathered pilot, who never blinks at anything. '.repeat(count / 10)
  const pilot = { ...GUARD, name: 'Pilot', portraitId: 'face', description: words(250) }
  const face = { kind: 'portrait', id: 'face', dataUrl: PIXEL } as const
  const letter = newNote('letter', {
    name: 'Letter',
    category: 'handout',
    body: words(500),
    portraitId: 'face',
  })
  const saga = { ...letter, id: 'saga', name: 'Saga', body: `${words(80)}\n\n`.repeat(25) }
  const page = await app.launch({ records: [face, pilot, letter, saga] })
  await page.keyboard.press('F4')
  const controls = page.getByRole('dialog', { name: 'Player display' })
  const player = await app.playerWindow(() => controls.getByRole('button', { name: 'Open display' }).click())
  const warning = controls.getByText('too long for the screen')
  for (const [kind, name, text] of [
    ['Portrait', 'Pilot', '.tv-description'],
    ['Handout', 'Letter', '.tv-text'],
  ] as const) {
    await controls.getByRole('radio', { name: kind }).check()
    await controls.getByRole('button', { name }).click()
    const box = player.locator(text)
    await expect(box).toBeInViewport({ ratio: 1 })
    const cut = () =>
      box.evaluate((each) =>
        Math.max(each.scrollHeight - each.clientHeight, each.scrollWidth - each.clientWidth),
      )
    await expect.poll(cut).toBeLessThanOrEqual(1)
    await expect(warning).toBeHidden()
  }
  await controls.getByRole('button', { name: 'Saga' }).click()
  await expect(warning).toBeVisible()
  // It is the end that is lost, not the foot of each column.
  expect(
    await player.locator('.tv-text').evaluate((box) => box.scrollHeight - box.clientHeight),
  ).toBeLessThanOrEqual(1)
  await controls.getByRole('radio', { name: 'Blank' }).check()
  await expect(warning).toBeHidden()
})

test('a map fills the display under its whole title, and is still up when the GM’s window starts afresh', async ({
  app,
}) => {
  const name = 'Notice to the Citizens of Gannet Reach, and to All Who Moor There'
  const map = newNote('map', { name, category: 'handout', body: 'North is up.', portraitId: 'face' })
  const page = await app.launch({ records: [{ kind: 'portrait', id: 'face', dataUrl: PIXEL }, map] })
  await page.keyboard.press('F4')
  const controls = page.getByRole('dialog', { name: 'Player display' })
  const player = await app.playerWindow(() => controls.getByRole('button', { name: 'Open display' }).click())
  await controls.getByRole('radio', { name: 'Handout' }).check()
  await controls.getByRole('button', { name }).click()
  const title = player.getByRole('heading', { name })
  expect(await title.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
  await expect
    .poll(() => player.locator('img').evaluate((box) => box.clientWidth / innerWidth))
    .toBeGreaterThan(0.8)

  await page.evaluate(() => sessionStorage.clear())
  await page.reload()
  await page.getByRole('button', { name: /^Player display/ }).click()
  await expect(controls.getByRole('button', { name: 'Close display' })).toBeVisible()
  await expect(controls.getByRole('button', { name })).toHaveAttribute('aria-current', 'true')
  await expect(title).toBeVisible()
})

test('another campaign’s note of the same id is not shown, even once the GM’s window has reloaded', async ({
  app,
}) => {
  const { id } = sampleCampaign().find((record) => record.kind === 'note' && record.category === 'handout')!
  const page = await app.launch({ records: [newNote(id, { name: 'Poster', category: 'handout' })] })
  await page.keyboard.press('F4')
  const controls = page.getByRole('dialog', { name: 'Player display' })
  const player = await app.playerWindow(() => controls.getByRole('button', { name: 'Open display' }).click())
  await controls.getByRole('radio', { name: 'Handout' }).check()
  await controls.getByRole('button', { name: 'Poster' }).click()
  await expect(player.getByRole('heading')).toHaveText('Poster')
  await page.reload()
  await choose(page, 'Close campaign')
  await page.getByRole('button', { name: 'Open the sample campaign' }).click()
  await expect(page.getByRole('button', { name: 'Encounters' })).toHaveAttribute('aria-current', 'page')
  await expect(player.getByRole('heading')).toHaveText('The screen is blank')
})

test('a holder is told that they may interrupt, and the last result stays', async ({ app }) => {
  const { page, press, dice, now } = await stageFight(app)
  await dice('=19', '=12', '=11')
  await press('F4')
  const player = await app.playerWindow(() => page.getByRole('button', { name: 'Open display' }).click())
  await now.getByRole('button', { name: 'Hold', exact: true }).click()
  await now.getByRole('button', { name: 'Both attack' }).click()
  await expect(player.getByRole('status')).toContainText(['May interrupt: Ana', 'Ana holds and waits.'])
})
