// An answer as YAML that people would be glad to edit, and that the engine reads back unchanged.
(tw => {
  const WIDTH = 60;
  const PLAIN = /^(\d+ )?\p{L}[\p{L}\p{M}\p{N}.'-]*( [\p{L}\p{N}][\p{L}\p{M}\p{N}.'-]*)*$/u;
  const KEYWORD = /^(y|n|yes|no|on|off|true|false|null)$/i;
  // The engine refuses these even when they are escaped.
  const REFUSED = /[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff\p{Surrogate}]/gu;
  // The engine would tidy these away unless they are escaped.
  const FRAGILE = /[\u00a0\u2000-\u200b\u200e\u200f\u2028-\u202f\u205f\u2060\u2066-\u2069\u3000\ufeff]/g;

  const nests = value => typeof value === "object" && value !== null;
  const escaped = character => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

  function inline(value) {
    if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
    if (nests(value)) {
      return `{${Object.entries(value).map(([key, part]) => `${inline(key)}: ${inline(part)}`).join(", ")}}`;
    }
    if (typeof value !== "string") return String(value);
    if (PLAIN.test(value) && !KEYWORD.test(value)) return value;
    return JSON.stringify(value.replace(REFUSED, "")).replace(FRAGILE, escaped);
  }

  function lines(value, top = false) {
    if (Array.isArray(value)) {
      return value.flatMap(item => {
        if (!nests(item) || Array.isArray(item) || inline(item).length < WIDTH / 2) return `- ${inline(item)}`;
        return lines(item).map((line, at) => (at ? "  " : "- ") + line);
      });
    }
    return Object.entries(value).flatMap(([key, part]) => {
      const line = `${inline(key)}: ${inline(part)}`;
      const filled = nests(part) && Object.keys(part).length > 0;
      const deep = filled && top && (!Array.isArray(part) || part.some(nests));
      if (!deep && !(filled && line.length > WIDTH)) return line;
      return [`${inline(key)}:`, ...lines(part).map(each => `  ${each}`)];
    });
  }

  tw.inline = inline;
  tw.yaml = answer => `${lines(answer, true).join("\n")}\n`;
})((window.twBuilder ??= {}));
