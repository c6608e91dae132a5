type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

interface Grammar {
  number(amount: number): string;
  /** In a form, # stands for the number. */
  counted(count: number, forms: Forms): string;
  listed(things: string[]): string;
  sized(bytes: number): string;
}

export function grammarOf(language: string): Grammar {
  const rules = new Intl.PluralRules(language);
  const { format: number } = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  return {
    number,
    counted: (count, forms) => (forms[rules.select(count)] ?? forms.other).replace("#", number(count)),
    listed: (things) => new Intl.ListFormat(language).format(things),
    sized(bytes) {
      const [unit, each] = bytes >= 1e6 ? (["megabyte", 1e6] as const) : (["kilobyte", 1e3] as const);
      return Math.max(0.1, bytes / each).toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
    },
  };
}
