import { ensureModel } from "../adapters/models/models.ts";
import type { EarsSetup } from "../core/hearing.ts";
import type { Pack } from "../core/pack.ts";
import type { Settings } from "../core/settings.ts";
import { signaturesOf } from "../core/skill.ts";
import { skills } from "../skills/index.ts";

export const EAR_MODELS = { tiny: "moonshine-tiny", base: "moonshine-base" };

export const earModels = (language: string): EarsSetup["folders"] =>
  language === "en" ? EAR_MODELS : { ...EAR_MODELS, base: "whisper-base" };

export async function earFolders(verify = false, language = "en"): Promise<EarsSetup["folders"]> {
  const { tiny, base } = earModels(language);
  return { tiny: await ensureModel(tiny, { verify }), base: await ensureModel(base, { verify }) };
}

export function earsSetup(folders: EarsSetup["folders"], pack: Pack, settings: Settings): EarsSetup {
  return {
    folders,
    pack,
    signatures: signaturesOf(skills),
    irreversible: skills.flatMap((skill) => skill.actions).flatMap(({ id, irreversible }) => (irreversible ? id : [])),
    phrases: settings["wake.phrases"],
    sensitivity: settings["wake.sensitivity"],
    echoCancelling: settings["audio.echoCancelling"],
    secondOpinion: settings["hearing.secondOpinion"],
    engines: {
      recogniser: Boolean(settings["hearing.url"] || settings["hearing.model"]),
      keywords: Boolean(settings["wake.model"]),
    },
  };
}
