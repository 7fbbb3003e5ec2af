import { readFileSync } from 'node:fs'
import { join } from 'node:path'

// A runtime that stands in for the pinned Electron is for tests, so it makes a folder and never an installer.
const standIn = process.env.ELECTRON_OVERRIDE_DIST_PATH
const targets = (...installers) => (standIn ? ['dir'] : installers)

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'org.tarafore-gm.app',
  copyright: 'Copyright © the Tarafore GM contributors',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  ...(standIn && {
    electronDist: standIn,
    electronVersion: readFileSync(join(standIn, 'version'), 'utf8').trim().replace(/^v/, ''),
  }),

  files: [
    'out/{main,preload,renderer}/**',
    '!out/main/{cli,rehearsal-worker,install-electron}.js',
    '!node_modules',
  ],
  // Everything is bundled: false tells the builder to leave node_modules alone.
  beforeBuild: () => false,
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'out/renderer/assets/third-party-notices.txt', to: 'third-party-notices.txt' },
  ],
  electronLanguages: ['en-GB', 'en-US', 'en_GB', 'en'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // Electron has this fuse from 29 on.
    ...(!standIn && { grantFileProtocolExtraPrivileges: false }),
    // Apple silicon will not run a binary whose signature the fuses have broken.
    resetAdHocDarwinSignature: true,
  },

  fileAssociations: [
    { ext: 'tarafore', name: 'Tarafore campaign', mimeType: 'application/x-tarafore', role: 'Editor' },
  ],
  win: { target: targets('nsis') },
  // The builder registers file associations only for a per-machine install.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: { target: targets('dmg'), category: 'public.app-category.role-playing-games' },
  linux: { target: targets('AppImage', 'tar.gz'), executableName: 'tarafore-gm', category: 'Game' },
  publish: null,
}
