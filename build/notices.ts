import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'

const NOTICES_FILE = 'assets/third-party-notices.txt'
const HEADING =
  'Tarafore GM includes the packages and fonts below. Electron’s and Chromium’s notices come with Electron.'

/** The folder of every package that any of the bundles has taken code or a font from. */
const folders = new Set<string>()

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  const byline = author ? `By ${author.name ?? author}.` : ''
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [byline])].join('\n\n')
}

export function collectNotices(): Plugin {
  let root = ''
  return {
    name: 'collect-notices',
    configResolved: (config) => void (root = config.root),
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        for (const source of output.type === 'chunk' ? output.moduleIds : output.originalFileNames) {
          const folder = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(source)?.[0]
          if (folder) folders.add(resolve(root, folder))
        }
      }
    },
  }
}

/** Belongs to the renderer's build, which is the last. */
export function writeNotices(): Plugin {
  return {
    name: 'write-notices',
    enforce: 'post',
    generateBundle() {
      const notices = [...new Set([...folders].map(noticeOf))].sort()
      const source = [HEADING, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source })
    },
  }
}
