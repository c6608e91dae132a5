import { z } from "zod";
import { kitchenSlotTypes } from "./slot-types/kitchen.ts";
import { mediaSlotTypes } from "./slot-types/media.ts";
import { timeSlotTypes } from "./slot-types/time.ts";

export const MAX_NAME_LENGTH = 60;
export const MAX_ITEM_LENGTH = 120;
export const MAX_TEXT_LENGTH = 2000;
export const MAX_ITEMS_AT_ONCE = 100;

/** What a slot can hold. The language folder has a parser of the same name for each type that is spoken. */
export const slotTypes = {
  /** Seconds; negative to shorten. */
  duration: z.number().int(),
  /** What somebody calls a thing, such as a timer. */
  name: z.string().trim().min(1).max(MAX_NAME_LENGTH),
  /** 1 is the first and -1 the last. */
  position: z.number().int(),
  items: z.array(z.string().trim().min(1).max(MAX_ITEM_LENGTH)).min(1).max(MAX_ITEMS_AT_ONCE),
  list: z.string().trim().min(1).max(MAX_NAME_LENGTH),
  flag: z.boolean(),
  number: z.number(),
  /** Any words, as they were said. */
  text: z.string().trim().min(1).max(MAX_TEXT_LENGTH),
  /** A stored record, which is how "it" reaches an action. */
  id: z.number().int(),
  ...timeSlotTypes,
  ...kitchenSlotTypes,
  ...mediaSlotTypes,
};

export type SlotType = keyof typeof slotTypes;

export interface Slot<Type extends SlotType = SlotType, Required extends boolean = boolean> {
  type: Type;
  required: Required;
}

export type Slots = Record<string, Slot>;

export type SlotValues<Declared extends Slots> = {
  [Name in keyof Declared]:
    | z.infer<(typeof slotTypes)[Declared[Name]["type"]]>
    | (Declared[Name]["required"] extends true ? never : undefined);
};

/** The speaker asks for a required slot that a request leaves out. */
export function required<Type extends SlotType>(type: Type): Slot<Type, true> {
  return { type, required: true };
}

export function optional<Type extends SlotType>(type: Type): Slot<Type, false> {
  return { type, required: false };
}
