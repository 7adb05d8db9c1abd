// The shapes of the engine's replies.

/** @import { Form } from "./model/sheet.js" */

/**
 * @typedef {{type: string, values?: any[]}} Kind
 * @typedef {{name: string, value_name: string, help: string, kind: Kind, default: string | null}} Opt
 * @typedef {{name: string, about: string, action: string, has_picture: boolean, options: Opt[]}} Verb
 * @typedef {{name: string, title: string, about: string, written: string, example: string,
 *   notation: string | null, form: Form | null, casual: Values, classics: Classic[], puzzle_options: Opt[], verbs: Verb[]}} Family
 * @typedef {{title: string, text: string, blanks: string[][]}} Classic
 * @typedef {{families: Family[], worksheet_options: Opt[]}} Catalogue
 * @typedef {Record<string, string | boolean>} Values
 *
 * @typedef {{width: number, height: number, items: any[]}} Scene
 * @typedef {{name: string, area: number[], scratch: boolean, given?: string}} Cell
 * @typedef {{label: string, cells: string[], whole: string[], options: string[][]}} Group
 * @typedef {Record<string, string>} Entries
 * @typedef {Record<string, string[]>} Marks
 * @typedef {{scene: Scene, cells: Cell[], givens: Cell[], margin: number[], groups: Group[], houses: string[][],
 *   values: string[], list: string[], notes: string[], symbols: string[], length: number,
 *   has_entries: boolean, solution: Entries | null}} Board
 * @typedef {{cards: string[], label: string, aim: string, ops: string[], variant: string,
 *   pattern: string | null, deck: string[], full_score: number, seconds: number}} Hand
 * @typedef {{family: string, code: string, puzzle: string, rules: string, size: string,
 *   scene: Scene, board: Board | null, hand: Hand | null}} Opened
 * @typedef {{cell: string, value: string}} Mark
 * @typedef {{technique: string, text: string, cells: string[], context: string[], places: Mark[],
 *   removes: Mark[], working?: Mark[]}} Step
 */

export {};
