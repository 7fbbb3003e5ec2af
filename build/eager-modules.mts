import type { Plugin } from 'vite'

const WRAPPER = /(__commonJS\w*\(\()(\((?:exports|exports, module)\)) => \{/g

/**
 * The bundler wraps each CommonJS library in an arrow function that is called at once. Electron 25 reads such a
 * function twice, to skip it and then to run it. A `function` in brackets it reads once.
 */
export function eagerModules(): Plugin {
  return {
    name: 'eager-modules',
    renderChunk: (code) => code.replace(WRAPPER, '$1function $2 {'),
  }
}
