import type { Plugin } from 'vite'

/**
 * Marks each top-level `…Schema` constant of the shared code as free of side effects. The window can then leave out
 * those that only the main process uses, where building them all would delay its first frame.
 */
export function pureSchemas(): Plugin {
  return {
    name: 'pure-schemas',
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
      return schemas.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
        code,
      )
    },
  }
}
