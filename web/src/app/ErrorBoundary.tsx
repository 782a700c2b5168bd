import { Component, type ReactNode } from 'react';
import { Waiting } from '../ui/Waiting.js';

/** Shows a rendering error as a message. Without it, React would leave a blank page. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error) {
    addEventListener('hashchange', () => location.reload());
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return <Waiting error={error} advice="Your games are saved. Reload the page to carry on." />;
  }
}
