import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'

const HELPER = fileURLToPath(new URL('on-first-use.ts', import.meta.url))

/**
 * Builds each top-level `…Schema` constant of the shared code on its first use, and leaves out those that a bundle
 * never uses. A launch needs almost none of them, and building them all would delay its first frame.
 */
export function lazySchemas(): Plugin {
  return {
    name: 'lazy-schemas',
    enforce: 'post',
    transform(code, id) {
      if (!id.includes('/src-shared/')) return null
      const schemas = this.parse(code).body.flatMap((statement) => {
        const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
        if (declaration?.type !== 'VariableDeclaration') return []
        return declaration.declarations.flatMap(({ id, init }) =>
          init && id.type === 'Identifier' && id.name.endsWith('Schema') ? init : [],
        )
      })
      if (schemas.length === 0) return null
      const deferred = schemas.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ onFirstUse(() => (${text.slice(start, end)}))${text.slice(end)}`,
        code,
      )
      return `import { onFirstUse } from ${JSON.stringify(HELPER)};${deferred}`
    },
  }
}
