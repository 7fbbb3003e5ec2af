import { join } from 'node:path'
import { app, protocol, type Session, type WebPreferences } from 'electron'
import { appFolder } from '../folders'
import { pageFile, type PageFile, type PageName } from '../pages'

export const SCHEME = 'tarafore'

/** Holds for every window. It must be called before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  // Chromium would look for a proxy by itself.
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event, url) => {
      const isReload = url === contents.getURL()
      if (!isReload) event.preventDefault()
    })
  })
}

export function sandboxed(session: Session, preload?: 'preload' | 'player-preload'): WebPreferences {
  return {
    session,
    preload: preload && join(appFolder(), 'out', 'preload', `${preload}.js`),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  }
}

const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'

/** Leaves a session nothing to load but what `respond` gives it: no network, no files, no devices. */
export function confine(
  session: Session,
  respond: (url: URL) => PageFile | null | Promise<PageFile | null>,
): Session {
  session.protocol.handle(SCHEME, async (request) => {
    const file = await respond(new URL(request.url))
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 })
  })
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    (_details, decide) => decide({ cancel: true }),
  )
  session.setPermissionRequestHandler((_contents, permission, decide) => decide(isAllowed(permission)))
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission))
  // The spelling checker downloads a dictionary for each language that it is given.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
  return session
}

type Respond = (path: string) => Promise<PageFile | null>

const beside = new Map<PageName, Respond>()

/** Adds to what a page may load. Its window may be open already, as the GM's is before the campaign. */
export const serveBeside = (page: PageName, respond: Respond): void => void beside.set(page, respond)

export function confineToPage(session: Session, page: PageName): Session {
  return confine(session, ({ pathname }) => {
    const path = pathname.slice(1)
    return pageFile(page, path) ?? beside.get(page)?.(path) ?? null
  })
}
