// Small changes to text that the whole site makes in the same way.

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Swaps a number's hyphen for a real minus sign. */
export function withMinus(text: string): string {
  return text.replace(/^-/, "−");
}
