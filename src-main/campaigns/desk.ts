import type { DeskView } from '@shared/ipc/campaign-calls'
import type { CampaignHost } from '../host'
import { backupHandlers } from './backup-handlers'
import type { Desk } from './desk-contract'
import { fileHandlers } from './file-handlers'
import type { OpenCampaign } from './open-campaign'
import { PictureKeeper } from './picture-keeper'
import { newQueue } from './queue'
import { Switcher } from './switcher'

export function createDesk(host: CampaignHost): Desk {
  const listeners: (() => void)[] = []
  const changed = (): void => listeners.forEach((listener) => listener())
  const switcher = new Switcher(host, changed)
  const pictures = new PictureKeeper(host, () => switcher.current)
  listeners.push(() => pictures.notice())
  /** Orders opening and closing. */
  const queue = newQueue()

  function current(): OpenCampaign {
    if (!switcher.current) throw new Error('No campaign is open.')
    return switcher.current
  }

  function view(): DeskView {
    const open = switcher.current
    return {
      campaign: open && {
        key: open.home.key,
        path: open.home.path,
        records: open.lines.forTheWindow(),
        revision: open.merger.show(),
        status: open.status,
        lastView: open.home.view.read() ?? null,
      },
      failure: switcher.failed?.failure ?? null,
      recent: switcher.recent.refresh(),
      canPick: host.pickCampaign !== undefined,
    }
  }

  return {
    handlers: {
      ...fileHandlers(host, switcher, queue, current, pictures),
      ...backupHandlers(current),
      'campaign:current': () => queue(() => Promise.resolve(view())),
      'campaign:forget-failure': () => {
        switcher.failed = null
        switcher.noteRecent()
        return null
      },
      'campaign:change': ({ key, revision, ...change }) => {
        if (key !== undefined && key !== current().home.key)
          throw new Error('Another campaign has been opened.')
        const saved = current().change(change, revision)
        if (change.put.some(({ kind }) => kind === 'settings')) switcher.noteRecent()
        changed()
        return saved
      },
      'campaign:overwrite': () =>
        current()
          .overwrite()
          .then(() => null),
      'campaign:merges': () => JSON.stringify(switcher.current?.merger.takeSteps() ?? []),
      'campaign:dismiss': (id) => {
        current().warnings.dismiss(id)
        return null
      },
      'campaign:view': ({ key, view }) => {
        if (key === switcher.current?.home.key) current().home.view.write(view)
        return null
      },
      'portrait:get': (id) => switcher.current?.lines.get('portrait', id)?.dataUrl ?? null,
      'log:get': (ids) => current().lines.listOf('log', ids),
    },
    pictures,
    launch(path) {
      const chosen = path ?? switcher.recent.last
      if (chosen !== null) void queue(() => switcher.open(chosen))
    },
    async open(path) {
      await queue(() => switcher.open(path))
      host.tell('campaign:replaced', null)
    },
    recent: () => switcher.recent.offered,
    campaign: () => switcher.current?.lines ?? null,
    key: () => switcher.current?.home.key ?? null,
    watch: (listener) => void listeners.push(listener),
    flush: () => queue(async () => switcher.current?.flush()),
    close: () => queue(() => switcher.shutDown().finally(() => pictures.stop())),
  }
}
