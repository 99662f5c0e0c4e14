/** Of any one answer from a user's program or server. */
export const MAX_ANSWER_BYTES = 16 * 2 ** 20;
export const TOO_LONG = "sent more than 16 MB";

/** An HTTP body as text, or undefined when it is too long. */
export async function textWithinLimit(body: AsyncIterable<Uint8Array>): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
