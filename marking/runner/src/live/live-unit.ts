import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Carta } from "@tapete/card-adt";
import type { Storage } from "@tapete/card-adt/storage";
import { call, CHOOSE, stepOf, type Action, type Container } from "@tapete/judge/containers";
import { MachineError, type Ending } from "@tapete/judge/model";
import { formatCard, iniciaBaraja } from "@tapete/solitaire";
import { LACKING, routineOf } from "../languages/pascal/dialect.js";
import type { Build } from "../languages/pascal/fpc.js";
import { programOf } from "../languages/pascal/unit-driver.js";
import { adopt, endGroup } from "../process/groups.js";
import { shipped } from "../shipped.js";
import type { LiveJob, Reply } from "./live-worker.js";

/** Words for what can go wrong, each as a whole message. */
export interface Complaints {
  ended(routine: string, ending: Ending): string;
  lacks(routine: string): string;
  leftUnset(routine: string): string;
}

/** The driver has this many records. */
const MOST_CONTAINERS = 8;
const LONGEST_WAIT_MILLISECONDS = 120_000;
const DECK = iniciaBaraja();
const CARDS = DECK.map(formatCard);

/** A compiled unit, running in a process of its own, that is called as if it were here. */
export class LiveUnit {
  readonly #port;
  readonly #signal = new Int32Array(new SharedArrayBuffer(4));
  readonly #complaints: Complaints;
  #containers = 0;
  #pid: number | undefined;
  #ending: Ending | undefined;

  constructor(build: Build, complaints: Complaints) {
    const { port1, port2 } = new MessageChannel();
    const workerData: LiveJob = {
      command: programOf(build).command(false),
      port: port2,
      signal: this.#signal,
    };
    new Worker(shipped("live-worker.js"), { workerData, transferList: [port2] }).unref();
    this.#port = port1;
    this.#complaints = complaints;
    this.#reply("its last block");
  }

  /** Makes a stack or a queue, which answers to the method names of both. */
  create({ kind, names }: Container): LiveContainer {
    const number = this.#containers++ % MOST_CONTAINERS;
    const make = (action: Action, argument = 0): unknown =>
      this.#make(
        routineOf(names, action),
        `${CHOOSE[kind]}${number} ${stepOf(call(action, argument))}`,
      );
    make("create");
    return new LiveContainer(make);
  }

  #make(routine: string, script: string): unknown {
    this.#port.postMessage(script);
    const answer = this.#reply(routine).at(-1);
    if (answer === LACKING) throw new Error(this.#complaints.lacks(routine));
    if ([answer].flat()[0] === "unset") throw new Error(this.#complaints.leftUnset(routine));
    return answer;
  }

  #reply(routine: string): unknown[] {
    while (this.#ending === undefined) {
      Atomics.store(this.#signal, 0, 0);
      const reply = receiveMessageOnPort(this.#port)?.message as Reply | undefined;
      if (reply && "answers" in reply) {
        // This thread must end the process, or Windows would not let its folder be removed.
        if (this.#pid === undefined) adopt((this.#pid = reply.pid));
        return reply.answers;
      }
      if (reply && "failure" in reply) throw new MachineError(reply.failure);
      if (reply) {
        this.#ending = reply.ending;
        if (this.#pid !== undefined) endGroup(this.#pid);
      } else if (Atomics.wait(this.#signal, 0, 0, LONGEST_WAIT_MILLISECONDS) === "timed-out")
        throw new MachineError("The thread that runs the Pascal unit has stopped answering");
    }
    throw new Error(this.#complaints.ended(routine, this.#ending));
  }
}

/** The exercise's five routines, behind card-adt's interfaces. */
export class LiveContainer {
  constructor(private readonly make: (action: Action, argument?: number) => unknown) {}

  enqueue(card: Carta): boolean {
    return this.make("add", CARDS.indexOf(formatCard(card)) + 1) === true;
  }

  /** In Pascal a removal gives no card, so it is read first. */
  dequeue(): Carta | undefined {
    const card = this.peek();
    return this.make("remove") === true ? card : undefined;
  }

  push(card: Carta): boolean {
    return this.enqueue(card);
  }

  pop(): Carta | undefined {
    return this.dequeue();
  }

  peek(): Carta | undefined {
    const [isThere, card] = this.make("peek") as [boolean, string];
    return isThere ? DECK[CARDS.indexOf(card)] : undefined;
  }

  isEmpty(): boolean {
    return this.make("isEmpty") === true;
  }

  storage(): Storage | undefined {
    return (this.make("storage") as Storage | null) ?? undefined;
  }
}
