import type { ReactNode } from 'react'

interface SettingRowProps {
  name: ReactNode
  explains: string
  /** Shown beside the name of a setting that is not at its default. */
  changed?: ReactNode
  children: ReactNode
}

export function SettingRow({ name, explains, changed, children }: SettingRowProps): ReactNode {
  return (
    <li className={changed ? 'setting changed' : 'setting'}>
      <div className="setting-words">
        <div className="row wrap">
          <strong>{name}</strong>
          {changed}
        </div>
        <p className="soft small-print">{explains}</p>
      </div>
      {children}
    </li>
  )
}
