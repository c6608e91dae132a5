import type { Call } from "../../core/action.ts";
import { CHAT } from "../../core/skill.ts";

/** For somebody in the house. The microphone's switch is among `system.*`. */
const NOT_FROM_AFAR = /^(system|command)\.|^telegram\.(pair|unpair|chats)$/;
/** These come to the same whenever they are done. What a model proposes is judged call by call. */
const TIMELESS = /^(list\.(add|remove|read|send)|note\.(add|read)|telegram\.(note|file)|help)$/;

export const isPermitted = ({ id }: Call): boolean => !NOT_FROM_AFAR.test(id);
export const isTimeless = ({ id }: Call): boolean => id === CHAT || TIMELESS.test(id);
