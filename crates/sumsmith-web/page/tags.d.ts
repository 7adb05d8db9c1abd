interface HTMLElementTagNameMap {
  "sumsmith-puzzle": HTMLElement;
}
