import type { JSX } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import type { Uploaded } from "../../core/web.ts";
import { type SizeLimit, upload } from "../api.ts";
import { Done, Icon } from "../parts/icon.tsx";
import { useDrop } from "../parts/use-drop.ts";
import { words } from "../words/index.ts";

interface Progress {
  waiting: number;
  done: number;
  now?: { name: string; share: number };
  refused: { name: string; why: string }[];
}

/** Sends files one at a time, whether picked or dropped. One that is refused does not stop the rest. */
export function useUploads(
  path: "music" | "recipes",
  limit: SizeLimit,
): { send(files: File[]): void; report: JSX.Element } {
  const t = words.value.uploads;
  const [{ waiting, done, now, refused }, setProgress] = useState<Progress>({ waiting: 0, done: 0, refused: [] });
  const queue = useRef(Promise.resolve());
  const send = useCallback(
    (files: File[]) => {
      async function sendOne(file: File): Promise<void> {
        const { name } = file;
        const show = (share: number): void => setProgress((was) => ({ ...was, now: { name, share } }));
        try {
          await upload<Uploaded>(`${path}?${new URLSearchParams({ name })}`, file, show, limit);
          setProgress((was) => ({ ...was, done: was.done + 1 }));
        } catch (error) {
          setProgress((was) => ({ ...was, refused: [...was.refused, { name, why: (error as Error).message }] }));
        }
        setProgress((was) => ({ ...was, waiting: was.waiting - 1, now: undefined }));
      }
      setProgress((was) => ({
        ...(was.waiting ? was : { done: 0, refused: [] }),
        waiting: was.waiting + files.length,
      }));
      for (const file of files) queue.current = queue.current.then(() => sendOne(file));
    },
    [path, limit],
  );
  useDrop(send);
  const report = (
    <div class="uploads">
      {now && (
        <label class="field">
          <span>{t.sending(now.name, waiting - 1)}</span>
          <progress value={now.share} />
        </label>
      )}
      <div role="status">
        {!waiting && done > 0 && <Done text={t.done(done)} />}
        {refused.map(({ name, why }) => (
          <p key={name} class="finding fail">
            <Icon name="warn" />
            <span>
              <b>{name}</b>: {why}
            </span>
          </p>
        ))}
      </div>
    </div>
  );
  return { send, report };
}
