import { Component, type PropsWithChildren, type ReactNode } from "react";

/** Keeps a screen's error to that screen. React has no hook for this, so it is a class. */
export class ScreenGuard extends Component<PropsWithChildren, { fault: string }> {
  override state = { fault: "" };

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: `This screen has stopped, so reload the page. ${String(error)}` };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    return fault ? <main className="fault">{fault}</main> : this.props.children;
  }
}
