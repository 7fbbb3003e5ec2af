import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support'
import { startCanary } from '../support/canary'
import { doMainJob } from '../support/main-job'

interface NetLog {
  constants: { logEventTypes: Record<string, number> }
  events: { type: number; params?: { url?: string } }[]
}

/** Every request, name look-up and connection in Chromium's own log, which sees more than the pages do. */
function trafficIn(path: string): string[] {
  const { constants, events }: NetLog = JSON.parse(readFileSync(path, 'utf8'))
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]))
  return events
    .map(({ type, params }) => `${names.get(type)} ${params?.url ?? ''}`)
    .filter((event) => /^(URL_REQUEST|HOST_RESOLVER|TCP_|UDP_|SOCKET_)/.test(event))
}

test('a whole game makes no network request', async ({ app }) => {
  const logs = [join(app.folder, 'first.json'), join(app.folder, 'restarted.json')]
  const switches = [`--log-net-log=${logs[0]}`]
  await app.launch({ switches })
  // The restart in mid-game would write over the first log.
  switches[0] = `--log-net-log=${logs[1]}`
  await doMainJob(app)
  await app.page.keyboard.press('F4')
  await app.playerWindow(() => app.page.getByRole('button', { name: 'Open display' }).click())
  await app.quit()

  expect(logs.flatMap(trafficIn)).toEqual([])
  expect(app.requests.filter((url) => !/^(tarafore|data|blob):/.test(url))).toEqual([])
})

test('that log does show a request, when one is made', async ({ app }) => {
  const canary = await startCanary()
  const log = join(app.folder, 'log.json')
  await app.launch({ switches: [`--log-net-log=${log}`] })
  await app.electron.evaluate(
    ({ session }, address) => session.fromPartition('unconfined').fetch(address).then(String, String),
    canary.address,
  )
  await app.quit()
  await canary.stop()
  expect(trafficIn(log).join()).toContain(canary.address)
})
