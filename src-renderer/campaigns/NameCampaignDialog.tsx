import { settingsOf } from '@shared/campaign/lookups'
import { useId, useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { update } from '../state/commit'
import { useDesk } from '../state/desk'
import type { Panel } from '../state/panels'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Field, TextInput } from '../ui/fields'
import { newCampaign } from './actions'

export default function NameCampaignDialog({ purpose, onClose }: Panel<'name-campaign'>): ReactNode {
  const isNew = purpose === 'new'
  const form = useId()
  const canPick = useDesk((desk) => desk.canPick)
  const [typed, setTyped] = useState(isNew ? '' : settingsOf(campaign).name)
  const [busy, setBusy] = useState(false)
  const name = typed.trim() || 'Untitled campaign'

  async function create(elsewhere: boolean): Promise<void> {
    setBusy(true)
    if (await newCampaign(name, elsewhere)) onClose()
    else setBusy(false)
  }
  function rename(): void {
    update('settings', 'settings', 'rename the campaign', (settings) => (settings.name = name))
    onClose()
  }

  const footer = (
    <>
      {isNew && canPick && (
        <Button disabled={busy} onClick={() => void create(true)}>
          Choose where…
        </Button>
      )}
      <Button look="primary" type="submit" form={form} disabled={busy}>
        {isNew ? 'Create' : 'Rename'}
      </Button>
    </>
  )
  return (
    <Dialog title={isNew ? 'New campaign' : 'Rename campaign'} size="small" footer={footer} onClose={onClose}>
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault()
          if (isNew) void create(false)
          else rename()
        }}
      >
        <Field label="Campaign name">
          <TextInput
            label="Campaign name"
            autoFocus
            value={typed}
            onChange={setTyped}
            onFocus={({ target }) => target.select()}
          />
        </Field>
        <p className="soft small-print">
          {isNew
            ? 'It goes in your campaigns folder, and is saved as you work.'
            : 'Its file keeps its name and place.'}
        </p>
      </form>
    </Dialog>
  )
}
