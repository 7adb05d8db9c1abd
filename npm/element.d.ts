/** Importing this defines `<sumsmith-puzzle code="…">` and `<sumsmith-puzzle daily="sudoku">`. */
declare global {
  interface HTMLElementTagNameMap {
    "sumsmith-puzzle": HTMLElement;
  }
  interface HTMLElementEventMap {
    ready: CustomEvent<{ code: string; family: string; size: string }>;
    solved: CustomEvent<{ code: string; seconds?: number; hints?: number }>;
  }
}

export {};
