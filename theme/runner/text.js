// Tidying the text of a program that comes from somewhere else.
/* exported INDENT, cleanProgram, withoutPrompts, withoutIndent */

const INDENT = "    ";

/** A string or a comment, or else the indentation of a line that starts in neither. */
const QUOTED_OR_INDENT = /("""|''')(?:\\[^]|[^\\])*?\1|(["'])(?:\\[^]|[^\\\n])*?\2|#.*|^([ \t]+)/gm;

/**
 * With no byte order mark, plain line endings, and spaces for indentation.
 * @param {string} text
 * @returns {string}
 */
function cleanProgram(text) {
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return plain.replace(QUOTED_OR_INDENT, (whole, _long, _short, indent) =>
    indent ? indent.replace(/ {4}| {0,3}\t/g, INDENT) : whole,
  );
}

/**
 * Less the indentation that all its lines share.
 * @param {string} text
 * @returns {string}
 */
function withoutIndent(text) {
  const depths = text.split("\n").map((line) => line.search(/\S/));
  const shared = depths.reduce((least, depth) => (depth < 0 ? least : Math.min(least, depth)), Infinity);
  return shared === Infinity ? text : text.replace(new RegExp(`^ {0,${shared}}`, "gm"), "");
}

/**
 * A session at the `>>>` prompt as a program. What Python answered becomes comments.
 * @param {string} text
 * @returns {string} The same text, if it is no session.
 */
function withoutPrompts(text) {
  // A docstring may have prompts too, so a session is one that starts with a prompt or a banner.
  if (!/^\s*(Python \d.*\n(Type .*\n)?)?>>> /.test(text)) return text;
  const lines = withoutIndent(text).split("\n");
  const program = lines.map((line) => {
    const typed = line.match(/^(?:>>>|\.\.\.)(?: (.*))?$/);
    if (typed) return typed[1] ?? "";
    return line.trim() ? `# ${line}` : "";
  });
  return cleanProgram(program.join("\n"));
}
