import type { JSX } from "preact";
import type { SettingChanges, SettingView } from "../../core/web.ts";
import { capitalised } from "../format.ts";
import { Button, Switch } from "../parts/form.tsx";
import { Slider } from "../parts/slider.tsx";
import { words } from "../words/index.ts";

/** A wider range is typed. */
const MOST_TO_SLIDE = 10;

interface RowProps {
  setting: SettingView;
  /** What has been typed and not yet saved. */
  typed: string | undefined;
  onType(value: string): void;
  /** For what takes effect at a touch. */
  onSave(changes: SettingChanges): Promise<unknown>;
}

function Control({ setting, typed, onType, onSave, label }: RowProps & { label: string }): JSX.Element {
  const t = words.value.settings;
  const { key, kind, value, choices, range, locked, set } = setting;
  const shared = { id: key, disabled: locked };
  const save = (next: string | number | boolean | null) => onSave({ [key]: next });
  if (kind === "flag") return <Switch {...shared} label={label} on={value === "true"} onSwitch={save} />;
  if (choices)
    return (
      <select {...shared} value={value} onChange={(event) => save(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {t.choices[choice] ?? capitalised(choice)}
          </option>
        ))}
      </select>
    );
  if (range && range.most - range.least <= MOST_TO_SLIDE)
    return (
      <Slider
        {...shared}
        label={label}
        least={range.least}
        most={range.most}
        step={range.whole ? 1 : 0.05}
        value={Number(value)}
        onSet={save}
      />
    );
  const typing = {
    ...shared,
    value: typed ?? value,
    spellcheck: false,
    autocapitalize: "off" as const,
    "aria-describedby": `${key}-hint`,
    placeholder: kind === "secret" && set ? t.secretSet : t.keys[key]?.[2],
    onInput: (event: { currentTarget: { value: string } }) => onType(event.currentTarget.value),
  };
  if (kind === "json") return <textarea {...typing} class="source" rows={4} />;
  if (kind === "secret")
    return (
      <>
        <input {...typing} type="password" autocomplete="new-password" />
        {set && !locked && <Button class="plain" label={t.forget} onClick={() => save(null)} />}
      </>
    );
  if (key !== "timeZone") return <input {...typing} autocomplete="off" />;
  return (
    <>
      <input {...typing} list="zones" />
      <datalist id="zones">
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}

export function SettingRow(props: RowProps): JSX.Element {
  const t = words.value.settings;
  const { key, kind, description, locked, pending, restart } = props.setting;
  const [label = key, hint = description] = t.keys[key] ?? [];
  return (
    <div class="setting" data-kind={kind}>
      <div class="grow">
        <label for={key}>{label}</label> {pending && <span class="tag warn">{t.pending}</span>}
        <p class="hint" id={`${key}-hint`}>
          {[hint, locked && t.locked, restart && !pending && t.restart].filter(Boolean).join(" · ")}
        </p>
      </div>
      <div class="control">
        <Control {...props} label={label} />
      </div>
    </div>
  );
}
