import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { succeeds } from "../notices.ts";
import { IconButton } from "../parts/form.tsx";
import { Editor } from "../parts/sheet.tsx";
import { words } from "../words/index.ts";

interface DeleteProps {
  from: "music" | "recipes";
  file: string;
  title: string;
}

/** It asks first, and names the file, as there is no undoing it. */
export function DeleteFile({ from, file, title }: DeleteProps): JSX.Element {
  const { common, decisions } = words.value;
  const [asking, setAsking] = useState(false);
  const label = common.deleteThing(title);
  const remove = (): Promise<boolean> => succeeds(api("DELETE", `${from}?${new URLSearchParams({ file })}`));
  return (
    <>
      <IconButton class="plain" icon="bin" label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Editor title={`${label}?`} saveLabel={decisions.yes} onSave={remove} onClose={() => setAsking(false)}>
          <code>{file}</code>
        </Editor>
      )}
    </>
  );
}
