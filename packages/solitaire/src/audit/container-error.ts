/** An injected container broke its contract: it refused, lost, duplicated or invented a card. */
export class ContainerError extends Error {
  override readonly name = "ContainerError";
  /** Which kind of container is at fault. */
  readonly container: "queue" | "stack";

  constructor(container: "queue" | "stack", fault: string) {
    super(`The ${container} ${fault}`);
    this.container = container;
  }
}
