import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type SizeLimit, upload } from "../api.ts";
import { complain } from "../notices.ts";
import { FilePicker } from "../parts/form.tsx";

interface UploadProps<Result> {
  title: string;
  hint: string;
  label: string;
  accept: string;
  path: string;
  limit?: SizeLimit;
  children(result: Result): ComponentChildren;
}

/** Sends one file, and shows what came of it. */
export function UploadCard<Result extends object>(props: UploadProps<Result>): JSX.Element {
  const { title, hint, label, accept, path, limit, children } = props;
  const [progress, setProgress] = useState<number | Result>();
  const send = ([file]: File[]) => upload<Result>(path, file!, setProgress, limit).catch(complain).then(setProgress);
  return (
    <section class="card padded stack tight">
      <h2>{title}</h2>
      <p class="hint">{hint}</p>
      <div class="buttons">
        <FilePicker label={label} accept={accept} onFiles={send} />
      </div>
      {typeof progress === "number" && <progress aria-label={title} value={progress} />}
      <div role="status">{typeof progress === "object" && children(progress)}</div>
    </section>
  );
}
