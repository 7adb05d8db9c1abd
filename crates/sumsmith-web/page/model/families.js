// Looking things up in a family's description.

/** @import { Family } from "../types.js" */

/** @param {Family} family @param {string} name */
export const verbOf = (family, name) => family.verbs.find((verb) => verb.name === name);

/** A seed that nobody chose. */
export const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);
