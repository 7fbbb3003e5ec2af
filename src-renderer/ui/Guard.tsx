import { Component, type ReactNode } from 'react'
import { Button } from './Button'

interface GuardProps {
  /** Begins the sentence "… ran into a fault". */
  name: string
  children: ReactNode
}

/** Keeps an error in one panel from taking the others with it. */
export class Guard extends Component<GuardProps, { fault: string | null }> {
  override state: { fault: string | null } = { fault: null }

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: error instanceof Error ? error.message : String(error) }
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children
    return (
      <div role="alert" className="callout danger-tone row">
        <p className="grow">
          {this.props.name} ran into a fault: {this.state.fault}. Nothing in the campaign is lost.
        </p>
        <Button onClick={() => this.setState({ fault: null })}>Try again</Button>
      </div>
    )
  }
}
