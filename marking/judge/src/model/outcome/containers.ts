// What the checks of a stack or a queue have to say, in any language.
import type { Cause } from "./cause.js";
import type { Expected } from "./expected.js";

export type ContainerKind = "queue" | "stack";

export type ContainerCheck =
  | "empty"
  | "order"
  | "fill"
  | "refill"
  | "wrap"
  | "full"
  | "circular"
  | "independent"
  | "isEmpty"
  | "peek"
  | "falsy"
  | "identity"
  | "create"
  | "new"
  | "dispose"
  | "leak"
  | "range"
  | "results";

export type ContainerTitle = { readonly kind: "containerCheck"; readonly check: ContainerCheck };

/** The `period` calls above it, `times` more times. `lastAdd` is the last of them that adds. */
export type ContainerStep = {
  readonly kind: "repeated";
  readonly period: number;
  readonly times: number;
  readonly lastAdd: string | undefined;
};

export type ContainerExpected =
  | { readonly kind: "toReturn" }
  | { readonly kind: "toCreate"; readonly container: ContainerKind }
  /** A result, and an item in the variable `x`. */
  | { readonly kind: "toGiveItem"; readonly result: string; readonly item: string }
  | { readonly kind: "toRefuse"; readonly refusal: Expected }
  | { readonly kind: "toUseArray" }
  | { readonly kind: "toKeepSlots" }
  | { readonly kind: "toWrap" }
  | { readonly kind: "toFreeNodes" }
  | { readonly kind: "toLeaveDisposed" }
  | { readonly kind: "toStayInRange" }
  | { readonly kind: "despiteUnset"; readonly expected: Expected };

export type ContainerCause =
  | { readonly kind: "gaveItem"; readonly result: Cause; readonly item: string | undefined }
  | { readonly kind: "acceptedAll"; readonly count: number }
  | { readonly kind: "usesNodes" }
  | {
      readonly kind: "itemMoved";
      readonly item: string;
      readonly from: number;
      readonly to: number;
    }
  | { readonly kind: "arrayGrew"; readonly from: number; readonly to: number }
  | { readonly kind: "leaked"; readonly count: number }
  | { readonly kind: "wroteDisposed" };

export type ContainerDoubt =
  | { readonly kind: "arrayTooLong"; readonly length: number }
  | { readonly kind: "arrayUnseen" }
  | { readonly kind: "reuseUnseen"; readonly length: number }
  | { readonly kind: "makesNoNode"; readonly unit: string };
