/** The other folders of src/ that each folder may import. main.ts and wiring/ may import anything. */
const MAY_IMPORT = {
  core: [],
  turn: ["core"],
  language: ["core"],
  adapters: ["core"],
  speech: ["core", "language"],
  skills: ["core", "language"],
  workers: ["core", "language", "speech", "packs"],
  assistant: ["core", "turn", "language"],
  surfaces: ["core", "assistant"],
  packs: ["core"],
  page: ["core"],
};

const rules = [
  ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
    name: `${folder}-imports`,
    from: { path: `^src/${folder}/` },
    to: { path: "^src/", pathNot: `^src/(${[folder, ...others].join("|")})/` },
  })),
  {
    name: "only-types-from-core",
    from: { path: "^src/(packs|page)/" },
    to: { path: "^src/core/", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "folder-not-in-table",
    from: { path: "^src/", pathNot: `^src/(main\\.ts$|(wiring|${Object.keys(MAY_IMPORT).join("|")})/)` },
    to: {},
  },
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "unresolved", from: {}, to: { couldNotResolve: true } },
  { name: "not-shipped", from: { path: "^src/" }, to: { path: "^(test|bench)/" } },
  // The page's libraries are built into it, so a speaker need not install them.
  { name: "not-a-dependency", from: { path: "^src/(?!page/)" }, to: { dependencyTypes: ["npm-dev"] } },
  { name: "undeclared", from: { path: "^src/" }, to: { dependencyTypes: ["npm-no-pkg"] } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
