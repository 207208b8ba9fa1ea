// The styles that every part has: type, controls and layout.

/** @param {TemplateStringsArray} text */
export function css(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text.join(""));
  return sheet;
}

export const shared = css`
  :host {
    display: block;
    min-width: 0;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  dl,
  dd,
  ol,
  ul,
  figure,
  pre {
    margin: 0;
  }
  h2,
  h3,
  p,
  li,
  dd,
  td,
  summary {
    overflow-wrap: anywhere;
  }
  ol,
  ul {
    padding: 0;
    list-style: none;
  }
  h2 {
    font-size: 1.15rem;
    line-height: 1.3;
  }
  h3 {
    font-size: 1rem;
  }
  small,
  .muted {
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 400;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  [tabindex="-1"]:not(button) {
    outline: 0;
  }
  .moves {
    font-family: var(--mono);
    word-spacing: -0.15em;
  }
  .scramble {
    font: 600 clamp(1.15rem, 2.6vw, 1.7rem) / 1.35 var(--mono);
    word-spacing: -0.2em;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }

  .stack,
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    align-content: start;
  }
  .card {
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
  }
  .narrow {
    width: 100%;
    max-width: 34rem;
    margin-inline: auto;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .row:has(> .field) {
    align-items: end;
  }
  .row > .field:has(select) {
    min-width: 8rem;
  }
  .grow {
    flex: 1 1 0;
    min-width: 0;
  }
  .split {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-items: start;
  }
  @media (width >= 800px) {
    .split {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .card {
      padding: 1.1rem;
    }
  }

  button,
  .button,
  select,
  input,
  textarea {
    min-width: 44px;
    max-width: 100%;
    min-height: 44px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--card);
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }
  select,
  input,
  textarea {
    width: 100%;
    padding: 0.45rem 0.6rem;
    font-size: 1rem;
  }
  textarea {
    resize: vertical;
  }
  input[type="range"] {
    padding: 0;
    border: 0;
    margin: 0;
    background: none;
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    padding: 0.3rem 0.85rem;
    text-align: center;
    text-decoration: none;
    cursor: pointer;
  }
  .primary {
    min-height: 48px;
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .quiet {
    padding-inline: 0.5rem;
    border-color: transparent;
    background: none;
    color: var(--accent);
  }
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-content: start;
    gap: 0;
    width: 100%;
    padding: 0.4rem 0.6rem;
    border-color: var(--line);
    text-align: left;
  }
  [aria-pressed="true"],
  .item[aria-current] {
    border-color: var(--accent);
    background: var(--tint);
  }
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    font-size: 0.875rem;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 44px;
  }
  .check input {
    flex: none;
    width: 1.3rem;
    min-width: 0;
    height: 1.3rem;
    min-height: 0;
    margin: 0;
  }
  summary {
    min-height: 44px;
    padding: 0.65rem 0;
    color: var(--accent);
    cursor: pointer;
  }
  details.card {
    display: block;
    padding-block: 0;
  }
  details.card > .stack {
    padding-bottom: 0.75rem;
  }

  .error,
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.5rem 0.75rem;
    border-radius: 10px;
    background: var(--tint);
  }
  .error {
    background: var(--bad-tint);
    color: var(--bad);
  }
  .error pre {
    width: 100%;
    font: 0.85rem var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.15rem 0.2rem;
    text-align: right;
  }
  th {
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 400;
  }
  tr > :first-child {
    text-align: left;
  }

  .sticker {
    display: grid;
    place-items: center;
    border-radius: 14%;
    background: var(--paint);
    color: var(--letter);
    font-weight: 600;
    line-height: 1;
    user-select: none;
    -webkit-user-select: none;
  }
`;
