// node npm.js FOLDER: writes the npm package beside the engine.wasm that is already there.

/** @import { Family, Opt } from "../../crates/sumsmith-web/page/types.js" */
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { engineIn } from "../../crates/sumsmith-web/page/transport/instance.js";
import { built, bundled } from "./bundle.js";

const SOURCE = fileURLToPath(new URL("../../npm", import.meta.url));
/** These choose how the command prints, or list without end. */
const NOT_HERE = ["format", "all"];
/** @type {Record<string, string>} */
const TYPES = { flag: "boolean", number: "number", text: "string | number | unknown[]" };

const [folder] = process.argv.slice(2);
const engine = await engineIn(new WebAssembly.Module(readFileSync(join(folder, "engine.wasm"))));
/** @type {{version: string, families: Family[]}} */
const { version, families } = JSON.parse(engine.ask('{"verb": "families"}'));

/** @param {Family} family */
const exportOf = ({ name }) => (name === "24" ? "twentyFour" : name);
/** @param {string} text */
const comment = (text) => `/** ${text.replaceAll("*/", "* /")}. */`;
/** @param {Family} family */
const makingOf = ({ verbs }) =>
  verbs.find((it) => it.name === "generate")?.options.filter((it) => !NOT_HERE.includes(it.name)) ??
  [];

/** @param {Opt} option */
function member({ name, help, kind, default: usual }) {
  const values = kind.values ?? [];
  const choices = [...values.map((it) => `"${it}"`), ...values.filter((it) => /^\d+$/.test(it))];
  const type =
    kind.type === "choice" ? choices.join(" | ") : (TYPES[kind.type] ?? "string | string[]");
  const camel = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return `  ${comment(help + (usual ? `. By default ${usual}` : ""))}\n  ${camel}?: ${type};\n`;
}

/** @param {Family} family */
function declaration(family) {
  const types = [makingOf(family), family.puzzle_options].map(
    (it) => `{\n${it.map(member).join("")}}`,
  );
  return `\n${comment(`${family.title}. ${family.about}`)}\nexport const ${exportOf(family)}: Family<${types.join(", ")}>;\n`;
}

/** @param {Family} family */
function definition(family) {
  const listed = [...makingOf(family), ...family.puzzle_options].filter(
    (it) => it.kind.type === "file",
  );
  return `export const ${exportOf(family)} = familyOf("${family.name}", ${JSON.stringify(listed.map((it) => it.name))});`;
}

const contents = `import { familyOf } from "./family.js";
export { ask, fromCode, judge, Puzzle, SumsmithError } from "./family.js";
${families.map(definition).join("\n")}
export const families = {${families.map((it) => `"${it.name}": ${exportOf(it)}`)}};`;
/** @param {string} name */
const source = (name) => readFileSync(join(SOURCE, name), "utf8");
const written = {
  "index.js": built({
    stdin: { contents, resolveDir: SOURCE },
    format: "esm",
    minify: false,
    absWorkingDir: SOURCE,
  }),
  "index.d.ts": source("index.d.ts") + families.map(declaration).join(""),
  "element.js": bundled(join(SOURCE, "element.js")),
  "element.css": bundled("styles/puzzle.css"),
  "package.json": JSON.stringify({ ...JSON.parse(source("package.json")), version }, null, 2),
};
for (const [name, text] of Object.entries(written)) writeFileSync(join(folder, name), text);
copyFileSync(join(SOURCE, "element.d.ts"), join(folder, "element.d.ts"));
