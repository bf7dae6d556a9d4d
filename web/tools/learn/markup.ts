/** HTML and SVG as text. */

type Attributes = Record<string, string | number | undefined>;

export const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** `content` is markup already. Attributes are escaped, and left out when undefined. */
export function tag(name: string, attributes: Attributes, ...content: string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}="${escaped(String(value))}"`],
  );
  return `<${name}${written.join("")}>${content.join("")}</${name}>`;
}
