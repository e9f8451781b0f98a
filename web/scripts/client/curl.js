// Writes a request as a curl command for a POSIX shell.

/**
 * @typedef {object} Call
 * @property {string} method
 * @property {string} url
 * @property {Record<string, string>} [headers]
 * @property {string | File} [body]
 * @property {boolean} [keyed] sends the shell's $KEY, so that a shared command gives no key away
 * @property {boolean} [streams] prints the reply as it comes
 */

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {Call} call */
export function curlCommand({ method, url, headers = {}, body, keyed, streams }) {
  const words = ["curl", quoted(url)];
  if (streams) words.push("-N");
  if (method !== (body ? "POST" : "GET")) words.push("-X", method);
  for (const [name, value] of Object.entries(headers)) words.push("-H", quoted(`${name}: ${value}`));
  if (body instanceof File) words.push("--data-binary", quoted(`@${body.name}`));
  // After -d, text that starts with @ would name a file to upload.
  else if (body) words.push(body.startsWith("@") ? "--data-raw" : "-d", quoted(body));
  if (keyed) words.push('-H "Authorization: Bearer $KEY"');
  return words.join(" ");
}
