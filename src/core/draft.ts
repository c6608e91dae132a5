/** A record before and after. `undefined` means that it does not exist. */
export interface Change {
  collection: string;
  id: number;
  before?: unknown;
  after?: unknown;
}

export interface Store {
  read(collection: string): ReadonlyMap<number, unknown>;
  /** Higher than that of any stored record. */
  newId(): number;
  /** Stores all of the changes or none, and returns only when they would survive a power cut. */
  commit(changes: readonly Change[]): void;
}

/** A named set of records that are plain JSON. */
export interface Collection<Value> {
  name: string;
  /** Never set: it carries the type. */
  value?: Value;
}

/** Begins the name of a collection that can be worked out again. Any effect may store to it, and undo passes it by. */
export const CACHE = "cache: ";
export const isCached = ({ collection }: Change): boolean => collection.startsWith(CACHE);

export type Stored<Value> = Value & { id: number };

/** The store as it would be after some changes. Dropping a draft drops its changes. */
export interface Draft {
  /** Oldest first. */
  all<Value>(collection: Collection<Value>): Stored<Value>[];
  has(collection: Collection<unknown>, id: number): boolean;
  add<Value>(collection: Collection<Value>, value: Value): Stored<Value>;
  put<Value>(collection: Collection<Value>, record: Stored<Value>): void;
  remove(collection: Collection<unknown>, id: number): void;
  apply(changes: readonly Change[]): void;
  changes(): Change[];
  /** A draft on top of this one. */
  branch(): Draft;
}

export function createDraft(base: Pick<Store, "read" | "newId">): Draft {
  const edits = new Map<string, Map<number, unknown>>();

  function read(collection: string): ReadonlyMap<number, unknown> {
    const edited = edits.get(collection);
    if (!edited) return base.read(collection);
    const records = new Map(base.read(collection));
    for (const [id, value] of edited) {
      if (value === undefined) records.delete(id);
      else records.set(id, value);
    }
    return records;
  }

  function write(collection: string, id: number, value: unknown): void {
    edits.set(collection, (edits.get(collection) ?? new Map()).set(id, value));
  }

  return {
    all: <Value>({ name }: Collection<Value>) =>
      Array.from(read(name), ([id, value]) => ({ ...(value as Value), id })).sort((a, b) => a.id - b.id),
    has: ({ name }, id) => (edits.get(name)?.has(id) ? edits.get(name) : base.read(name))?.get(id) !== undefined,
    add({ name }, value) {
      const id = base.newId();
      write(name, id, value);
      return { ...value, id };
    },
    put: ({ name }, { id, ...value }) => write(name, id, value),
    remove: ({ name }, id) => write(name, id, undefined),
    apply(changes) {
      for (const { collection, id, after } of changes) write(collection, id, after);
    },
    changes: () =>
      [...edits].flatMap(([collection, edited]) => {
        const stored = base.read(collection);
        return Array.from(edited, ([id, after]) => ({ collection, id, before: stored.get(id), after })).filter(
          ({ before, after }) => before !== after,
        );
      }),
    branch: () => createDraft({ read, newId: base.newId }),
  };
}

/** Stores all that `work` does to a draft, or throws and stores nothing. */
export function edit<Result>(store: Store, work: (data: Draft) => Result): Result {
  const data = createDraft(store);
  const result = work(data);
  store.commit(data.changes());
  return result;
}

export function inverseOf(changes: readonly Change[]): Change[] {
  return changes.map(({ before, after, ...record }) => ({ ...record, before: after, after: before })).reverse();
}
