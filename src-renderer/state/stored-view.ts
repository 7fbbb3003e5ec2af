import { database, orNothing, WRITE_AFTER_MS } from './database'
import { FIRST_VIEW, useView } from './view'

let stopStoring = (): void => {}

/** Goes to where the GM last was in the campaign with this key, unless they move first, and remembers from then on. */
export async function loadView(key: string | null): Promise<void> {
  stopStoring()
  useView.setState(FIRST_VIEW)
  if (key === null) return
  const first = useView.getState()
  stopStoring = useView.subscribe((view) =>
    setTimeout(() => void orNothing(() => database.views.put(view, key)), WRITE_AFTER_MS),
  )
  const last = await orNothing(() => database.views.get(key))
  if (last && useView.getState() === first) useView.setState(last)
}
