import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig, type MainViteConfig } from 'electron-vite'
import { collectNotices, writeNotices } from './build/notices'

const alias = { '@shared': resolve('src-shared') }

/** CommonJS for Node 18 and, below, Chromium 114: the oldest Electron that the app runs on is 25. */
function forNode(input: Record<string, string>): MainViteConfig {
  return {
    resolve: { alias },
    plugins: [collectNotices()],
    build: {
      target: 'node18',
      minify: true,
      reportCompressedSize: false,
      externalizeDeps: false,
      rolldownOptions: {
        input,
        // Optional native helpers of `ws`, which it does without.
        external: ['bufferutil', 'utf-8-validate'],
        output: { format: 'cjs', entryFileNames: '[name].js' },
      },
    },
  }
}

export default defineConfig({
  main: forNode({
    index: 'src-main/electron/index.ts',
    cli: 'src-main/cli/index.ts',
    'rehearsal-worker': 'src-main/cli/rehearsal-worker.ts',
    'install-electron': 'src-main/install-electron.ts',
  }),
  // A sandboxed preload cannot load a chunk, so these two may share nothing but types.
  preload: forNode({
    preload: 'src-main/electron/preload.ts',
    'player-preload': 'src-main/electron/player-preload.ts',
  }),
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [react(), collectNotices(), writeNotices()],
    worker: { format: 'es', plugins: () => [collectNotices()] },
    build: {
      target: 'chrome114',
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: {
          index: resolve('src-renderer/index.html'),
          player: resolve('src-renderer/player.html'),
          'player-socket': resolve('src-renderer/host/player-socket.ts'),
        },
        output: { entryFileNames: 'assets/[name].js' },
      },
    },
  },
})
