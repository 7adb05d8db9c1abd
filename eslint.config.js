// Only what the browsers in package.json have. Biome does the rest of the linting.

import compat from "eslint-plugin-compat";

export default [{ ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true } }];
