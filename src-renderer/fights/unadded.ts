import { notify } from '../state/notices'

/** Whether a fighter or a structure has been typed and not added. If so, the GM is taken back to it. */
export function stopsAtUnadded(): boolean {
  const field = document.querySelector<HTMLInputElement>('.prepare [data-unadded]')
  if (!field) return false
  field.focus()
  notify(`“${field.value.trim()}” is not added yet. Add it, or clear the field.`, 'warning')
  return true
}
