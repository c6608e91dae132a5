import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FileText } from "../../core/web.ts";
import { act, submit } from "../act.ts";
import { api, checkSize } from "../api.ts";
import { momentOf } from "../format.ts";
import { complain } from "../notices.ts";
import { Button, Field } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { Editor } from "../parts/sheet.tsx";
import { useView } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { Empty, useBrowsing, View } from "./view.tsx";

function FileEditor({ file, onClose }: { file: FileText; onClose(): void }): JSX.Element {
  const t = words.value.files;
  async function save({ path = "", text: typed = "" }: Record<string, string>): Promise<boolean> {
    // A text area has only the one kind of line ending.
    const text = file.text.includes("\r\n") ? typed.replace(/\r?\n/g, "\r\n") : typed;
    if (path === file.path && text === file.text) return true;
    try {
      checkSize(new Blob([text]), "fileBytes");
    } catch (error) {
      return complain(error) ?? false;
    }
    return (await submit("files", { path, text }, "told"))?.ok ?? false;
  }
  return (
    <Editor wide title={file.path || t.create} onClose={onClose} onSave={save}>
      <Field label={t.name}>
        <input name="path" defaultValue={file.path} placeholder={t.example} autocapitalize="off" required />
      </Field>
      <Field label={t.text}>
        <textarea name="text" class="source" rows={14} defaultValue={file.text} />
      </Field>
      <p class="hint">{t.versions}</p>
    </Editor>
  );
}

export function Files(): JSX.Element {
  const { nav, common, files: t } = words.value;
  const entries = useView("files");
  const [editing, setEditing] = useState<FileText | "folder">();
  const { shown, search, rest } = useBrowsing(entries ?? [], ({ path }) => path);
  const close = (): void => setEditing(undefined);
  const open = (path: string) =>
    api<FileText>("GET", `files?${new URLSearchParams({ path })}`).then(setEditing, complain);
  const tools = (
    <>
      <Button icon="folder" label={t.createFolder} onClick={() => setEditing("folder")} />
      <Button icon="plus" label={t.create} onClick={() => setEditing({ path: "", text: "" })} />
    </>
  );
  return (
    <View title={nav.files} tools={tools}>
      {search}
      {entries?.length === 0 && <Empty icon="folder" title={t.empty} hint={t.hint} say={t.say} />}
      <ul class="card rows">
        {shown.map(({ path, folder, bytes, modifiedMs }) => {
          const label = (
            <>
              <Icon name={folder ? "folder" : "file"} />
              <span class="grow">
                <strong>{path}</strong>
                <span class="hint">
                  {folder ? t.folder : common.size(bytes)} · {momentOf(modifiedMs)}
                </span>
              </span>
            </>
          );
          return (
            <li key={path}>
              {folder ? (
                <p class="entry grow">{label}</p>
              ) : (
                <button type="button" class="entry grow" onClick={() => open(path)}>
                  {label}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {rest}
      {typeof editing === "object" && <FileEditor file={editing} onClose={close} />}
      {editing === "folder" && (
        <Editor title={t.createFolder} onClose={close} onSave={(fields) => act("workspace.folder", fields, "told")}>
          <Field label={common.name}>
            <input name="folder" required />
          </Field>
        </Editor>
      )}
    </View>
  );
}
