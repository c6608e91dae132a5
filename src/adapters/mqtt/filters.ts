/** A broker hangs up on a client that sends any of these, and topics come from other devices' messages. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;
const MAX_LEVELS = 100;
const MAX_LENGTH = 1000;

export function isFilter(filter: string): boolean {
  if (!filter || filter.length > MAX_LENGTH || FORBIDDEN.test(filter) || filter.startsWith("$share")) return false;
  const levels = filter.split("/");
  return (
    levels.length <= MAX_LEVELS &&
    levels.every((level, at) => !/[+#]/.test(level) || level === "+" || (level === "#" && at === levels.length - 1))
  );
}

export const isTopic = (topic: string): boolean => isFilter(topic) && !/[+#]/.test(topic);

interface Level<Value> {
  values: Set<Value>;
  below: Map<string, Level<Value>>;
}

/** Topic filters as a tree, so that a message costs the same however many devices are listened to. */
export interface Filters<Value> {
  add(filter: string, value: Value): void;
  /** True if it was the filter's last. */
  remove(filter: string, value: Value): boolean;
  all(): string[];
  matching(topic: string): Value[];
}

export function createFilters<Value>(): Filters<Value> {
  const newLevel = (): Level<Value> => ({ values: new Set(), below: new Map() });
  const root = newLevel();
  const inUse = new Map<string, Set<Value>>();

  function collect(level: Level<Value> | undefined, names: string[], at: number, found: Value[]): Value[] {
    if (!level) return found;
    found.push(...(level.below.get("#")?.values ?? []));
    const name = names[at];
    if (name === undefined) found.push(...level.values);
    else for (const next of [name, "+"]) collect(level.below.get(next), names, at + 1, found);
    return found;
  }

  function prune(level: Level<Value>, [name = "", ...rest]: string[]): void {
    const next = level.below.get(name);
    if (next && rest.length) prune(next, rest);
    if (!next?.values.size && !next?.below.size) level.below.delete(name);
  }

  return {
    add(filter, value) {
      let level = root;
      for (const name of filter.split("/")) {
        const next = level.below.get(name) ?? newLevel();
        level.below.set(name, next);
        level = next;
      }
      inUse.set(filter, level.values.add(value));
    },
    remove(filter, value) {
      const values = inUse.get(filter);
      if (!values?.delete(value) || values.size) return false;
      prune(root, filter.split("/"));
      return inUse.delete(filter);
    },
    all: () => [...inUse.keys()],
    matching: (topic) => collect(root, topic.split("/"), 0, []),
  };
}
