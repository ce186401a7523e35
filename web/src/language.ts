// The language of this visit. The Korean text is model-written.

import type { Lang } from "../generated/engine";

const codes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];

export const language: Lang =
  codes.map((code) => code.slice(0, 2).toLowerCase()).find((code) => code === "en" || code === "ko") ?? "en";

export const say = (en: string, ko: string) => (language === "ko" ? ko : en);
